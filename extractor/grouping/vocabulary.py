"""The word lists that matching rests on. They are short on purpose: a missed match costs less than a wrong one."""

from extractor.grouping.lexicon import BE, word_set

NEGATIONS = word_set("no not never none neither nor without cannot non lack nothing nobody")
REPORTING = word_set(
    "say tell report state think believe feel note claim indicate admit describe consider perceive identify"
)
EMPTY = BE | word_set(
    "a an the all of in on at to for with by as and or that who which there their its his her our your my they it "
    "them this these those themselves itself do have get hold also now currently still already just today overall "
    "total entire whole age year old own's same so either being some any"
)
# Wholes that say only "everyone who was asked".
SAMPLE = word_set("respondent participant survey question ask poll interview sample interviewee")
EVERYONE = word_set("adult people person public population individual resident")

# Phrases that add nothing to what is measured, or have a one-word equivalent. Applied in order, to lower case.
REWRITES = (
    (r"\bon (the way things (are|were) going( in)?( the \w+)?|the (country|nation))\b|\bthese days\b", " "),
    (r"\bu\.s\.(a\.)?|\bunited states\b|\busa\b|\bamerica\b", " american "),
    (r"\bu\.k\.|\buk\b|\bunited kingdom\b|\b(great )?britain\b|\bbritons?\b|\bbrits\b", " british "),
    (r"\beuropean union\b", " eu "),
    (r"\bgen(eration)? ?([xyz])(ers?)?\b", r" \2ers "),
    (r"\bbaby boomer", " boomer"),
    (r"\bsilent generation\b", " silents "),
    (r"\b(in favou?r of|in favou?r|in support of)\b", " support "),
    (r"^(face[sd]?|experience[sd]?|suffer(s|ed)? from) (?!of |with |in )", " "),
    (r"\b(out of work|jobless)\b", " unemployed "),
    (r"\b(make|makes|made|making) use of\b", " use "),
    (r"\b(cell ?|mobile )phone", " phone"),
    (r"\b(or|and) (older|over|above|more|up)\b|(?<=\d)\+", " over "),
    (r"\b(or|and) (younger|under|below|less|fewer)\b", " under "),
    (r"\b(older|more) than(?= \d)", " over "),
    (r"\b(younger|less|fewer) than(?= \d)", " under "),
    (r"\bwho live in\b|\bliving in\b", " in "),
    (r"\bwon't\b", " will not "),
    (r"\bcan(not|'t)\b", " can not "),
    (r"n't\b", " not "),
    (r"'(s|re|ve|d|ll)\b", " "),
)

_SYNONYMS = (
    "support back favour favor endorse supporter",
    "oppose against opposition opponent reject",
    "own owner ownership possess",
    "use user usage",
    "smoke smoker",
    "drink drinker",
    "rent renter tenant",
    "subscribe subscriber subscription",
    "cycle cyclist bike bicycle",
    "buy purchase",
    "car automobile",
    "child kid",
    "teenager teen",
    "woman female",
    "man male",
    "doctor physician",
    "company firm business corporation",
    "employee worker staff workforce",
    "job employment",
    "home house",
    "country nation",
    "internet net web online",
    "television tv",
    "worry concern",
    "satisfy satisfaction",
    "plan intend",
    "quit resign",
    "poor poverty",
    "positive positively favorable favourable favorably favourably",
    "negative negatively unfavorable unfavourable unfavorably unfavourably",
    "vote ballot",
    "organization organisation",
    "labor labour",
)
SYNONYMS = {word: line.split()[0] for line in _SYNONYMS for word in line.split()}
# "View banks positively" and "say banks have a positive impact" differ only by these.
OPINION_FILLERS = word_set("view see rate opinion impression impact effect influence")
# Beside these, the order of the words matters: "prefer tea to coffee".
ORDERING = word_set("than prefer instead switch move versus")

# Each line is one question's answers: for, then against.
OPPOSITES = (
    ("support approve agree accept yes for welcome", "oppose disapprove disagree no"),
    ("positive good", "negative bad"),
    ("better improve", "worse worsen"),
    ("satisfy happy", "dissatisfy dissatisfied unsatisfied unhappy"),
    ("trust", "distrust mistrust"),
    ("like", "dislike"),
    ("likely", "unlikely"),
    ("optimistic", "pessimistic"),
    ("right", "wrong"),
    ("legal", "illegal"),
    ("fair", "unfair"),
    ("safe", "unsafe"),
    ("easy easier", "hard harder difficult"),
    ("more increase rise higher", "less fewer decrease fall lower reduce"),
    ("remain stay", "leave"),
    ("pass", "fail"),
    ("help", "hurt harm"),
    ("much", "little"),
)
# Answers that take neither side.
NEUTRAL = (
    r"\b(undecided|unsure|not sure|neither|neutral|no (opinion|view|difference|change|answer|response|preference)|"
    r"(do|did)( not|n't) know|abstain\w*|refus\w+|unchanged|about (the same|right)|stay\w* the same|others?$)"
)
# These need an object, so alone they lean on their passage: "30% disapprove".
STANCES = word_set(
    "support approve agree accept yes oppose disapprove disagree positive negative good bad better worse satisfy "
    "dissatisfy dissatisfied happy unhappy trust distrust like dislike worry likely unlikely improve other undecided "
    "unsure sure know aware unaware confident interest important"
)
DEGREES = word_set("very somewhat strongly fairly extremely slightly mostly completely quite")

# Ways of dividing people. Two values of one kind rule each other out; values of two kinds do not.
DIMENSIONS = {
    "sex": word_set("man woman boy girl"),
    "race": word_set(
        "white black asian hispanic latino latinx african native islander mixed multiracial caucasian race"
    ),
    "faith": word_set(
        "christian muslim hindu jewish jew buddhist sikh catholic protestant orthodox atheist agnostic sunni shia "
        "unaffiliated religion"
    ),
    "party": word_set("democrat democratic republican independent conservative liberal moderate"),
    "orientation": word_set("heterosexual straight gay lesbian bisexual"),
    "marriage": word_set("marry single divorce widow separate"),
    "settlement": word_set("urban suburban rural"),
}
# Words that take in others of their list.
UMBRELLAS = word_set("renewable fossil christian minority combine together coalition alliance bloc")
BALLOT = word_set("vote seat delegate referendum")
MEASURES = word_set(
    "gdp gni income earning salary wage pay revenue sale profit cost price value level limit line threshold average "
    "median capacity target goal budget need requirement allowance intake rate norm normal baseline peak export import "
    "output asset deposit premium expense figure rainfall quota demand size weight amount estimate forecast "
    "guideline poverty standard minimum maximum expectation contribution fund saving loss liability receipt "
    "emission volume benefit fee payment spending"
)
PEOPLE = EVERYONE | word_set(
    "man woman child boy girl parent mother father teenager student pupil graduate employee teacher nurse doctor "
    "patient respondent participant voter user reader viewer listener driver rent own member customer consumer shopper "
    "citizen landlord farmer fisherman pensioner senior youth american british millennial boomer xer silent democrat "
    "republican independent manager employer developer immigrant migrant refugee veteran fan player prisoner officer "
    "those smoke cycle commuter passenger visitor tourist gamer searcher holder applicant candidate lawyer engineer "
    "mp official volunteer victim survivor carer baby infant adolescent christian muslim catholic black white latino "
    "hispanic asian european worker trucker homeowner borrower investor executive leader subscribe support "
    "councillor senator legislator director professor donor mayor governor inspector inmate athlete "
    "greek filipino dane swede finn turk czech german spaniard scot korean kenyan hindu jew atheist agnostic "
    "protestant conservative liberal tenant undergraduate postgraduate apprentice colleague client"
)
# Heads of parts that name a proportion, and so may have no whole: "turnout", "literacy rate".
PROPORTIONS = word_set(
    "rate rates turnout prevalence share rating ratings unemployment literacy approval support coverage occupancy "
    "attendance uptake penetration participation satisfaction incidence mortality ownership proportion percentage"
)
# Plurals that look like words for people.
NOT_PEOPLE = word_set(
    "rents cycles bikes bicycles uses subscriptions lists trees fees degrees committees guarantees households "
    "thresholds folds computers containers boilers printers servers trailers scanners chargers browsers heaters "
    "fertilisers fertilizers tankers trawlers freezers cookers routers drawers counters showers flowers numbers "
    "letters matters centers posters banners trackers transfers sewers specimens providers suppliers"
)
