"""The words that call up an icon. Font Awesome's own search terms are too loose to choose by unattended."""

PERSON = "person"
NEUTRAL = "circle"

AFTER_HEAD = (
    r"\b(?:who|that|which|whose|with|without|in|at|on|of|to|by|from|for|under|over|across|aged?s?)\b"
    r"|(?<=[a-z]s )[a-z]+(?:ing|ed)\b"
)
NOT_HEADS = frozenset(["share", "number", "total", "sample", "group", "all", "rest", "majority", "are", "is", "were"])
NEGATION = r"\b(?:no|not|never|neither|without|cannot)\b|n['’]t\b"
# The nouns in -ers that are not people are few.
PEOPLE_ENDINGS = (
    r"^(?!(?:numb|answ|ord|off|transf|canc|disord|bord|brows|contain|chapt|matt|quart|met|lit|cent|disast|encount|lay)ers)"
    r"[a-z]{2,}(?:ians|icans|eans|ists|ees|ers|men)$"
)
HUMAN_VERBS = (
    r"\b(?:says?|said|thinks?|thought|believe|feel|felt|want|(?:dis)?agree|support|oppose|(?:dis)?approve|favou?r"
    r"|prefer|trust|vote)(?:e?d)?\b"
)


def _table(words_by_icon: dict[str, str]) -> dict[str, str]:
    return {word: icon for icon, words in words_by_icon.items() for word in words.split()}


PEOPLE = _table(
    {
        PERSON: "people person adult respondent participant resident citizen population public voter electorate men man"
        " male father boomer millennial generation democrat republican independent liberal conservative briton those"
        " everyone individual staff workforce patient tenant immigrant migrant refugee parent teen teenager youth"
        " visitor client adolescent applicant victim survivor fan member hispanic latino catholic muslim christian",
        "person-dress": "women woman female mother",
        "child": "children child kid boy pupil schoolchildren",
        "child-dress": "girl",
        "baby": "baby infant newborn birth toddler",
        "person-cane": "pensioner retiree elderly",
        "user-graduate": "student graduate undergraduate postgraduate alumni",
        "user-doctor": "doctor physician gp surgeon clinician dentist",
        "user-nurse": "nurse midwife midwives",
        "user-tie": "executive manager ceo director boss employer lawyer politician mp senator",
        "person-chalkboard": "teacher lecturer professor",
        "person-biking": "cyclist",
        "person-running": "runner athlete",
        "person-walking": "pedestrian",
        "people-roof": "family",
    }
)

# What people are shown doing, where the part says so.
DOINGS = _table(
    {
        "person-biking": "cycle bike",
        "person-walking": "walk",
        "person-running": "jog jogging exercise",
        "person-swimming": "swim swimming",
        "person-praying": "pray",
        "person-pregnant": "pregnant",
        "user-graduate": "graduate degree",
        "wheelchair": "wheelchair",
    }
)

THINGS = _table(
    {
        "house": "house home household dwelling property housing mortgage",
        "building": "business company firm office organisation organization flat apartment building startup",
        "store": "shop store retailer supermarket outlet",
        "industry": "factory manufacturer manufacturing industry",
        "school": "school classroom",
        "building-columns": "university college bank museum council court institution",
        "hospital": "hospital clinic",
        "bed": "bed hotel",
        "city": "city town",
        "earth-americas": "country nation world",
        "briefcase": "job employment vacancy workplace",
        "car": "car vehicle taxi",
        "bus": "bus",
        "train": "train rail railway",
        "plane": "flight plane aircraft airline",
        "ship": "ship boat vessel ferry",
        "truck": "truck lorry van freight",
        "bicycle": "bicycle bike",
        "road": "road street",
        "check-to-slot": "vote ballot election turnout",
        "chair": "seat",
        "coins": "money income budget spending revenue cost wage salary tax fund funding profit wealth gdp loan debt"
        " saving earning investment",
        "cart-shopping": "sale purchase shopping grocery",
        "box": "parcel package product export import goods delivery",
        "bolt": "electricity energy",
        "solar-panel": "solar",
        "gas-pump": "fuel petrol diesel gasoline",
        "smog": "emission pollution",
        "fire": "fire wildfire heating",
        "droplet": "water rainfall blood",
        "water": "river lake ocean sea",
        "umbrella-beach": "beach holiday",
        "tree": "tree forest woodland rainforest park",
        "seedling": "plant crop",
        "wheat-awn": "wheat grain harvest",
        "tractor": "farm farmland agriculture",
        "utensils": "food meal restaurant kitchen takeaway",
        "mug-saucer": "coffee tea cafe",
        "beer-mug-empty": "beer pub",
        "wine-glass": "wine alcohol",
        "smoking": "cigarette tobacco",
        "trash-can": "waste rubbish trash garbage litter",
        "bottle-water": "bottle plastic",
        "paw": "animal pet species mammal wildlife",
        "dog": "dog",
        "cat": "cat",
        "cow": "cow cattle livestock",
        "fish": "fish",
        "crow": "bird",
        "bug": "insect bug",
        "mobile-screen-button": "phone smartphone app",
        "laptop": "computer laptop",
        "server": "server",
        "wifi": "internet broadband",
        "envelope": "email letter",
        "tv": "television tv",
        "film": "film movie",
        "music": "song music",
        "book": "book library",
        "newspaper": "newspaper news",
        "file-lines": "paper study article document application manuscript",
        "pills": "drug medicine prescription antibiotic",
        "syringe": "vaccine vaccination dose",
        "virus": "infection virus",
        "vial": "specimen",
        "handcuffs": "crime arrest offence offense",
        "futbol": "football soccer",
        "shirt": "clothes clothing garment",
        "clock": "hour",
        "calendar-day": "day",
    }
)
