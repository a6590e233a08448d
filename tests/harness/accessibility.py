from axe_playwright_python.sync_playwright import Axe


def violations(page):
    """Every fault that axe finds on the page as it stands, however minor: one line for each element."""
    found = Axe().run(page).response["violations"]
    return [f"{rule['id']} at {node['target']}: {node['failureSummary']}" for rule in found for node in rule["nodes"]]
