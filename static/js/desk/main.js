// The article page. Listeners run in the order they start, so the article is drawn before what sits on it.

import { startActions } from "./actions.js";
import { startCards } from "./cards.js";
import { startChecks } from "./checks.js";
import { startCopy } from "./copy.js";
import { byId } from "./dom.js";
import { startDownloads } from "./downloads.js";
import { startHandles } from "./handles.js";
import { startHistory } from "./history.js";
import { startInspector } from "./inspector.js";
import { startKeys } from "./keys.js";
import { startNotices } from "./notices.js";
import { startPointing } from "./pointing.js";
import { resume } from "./saving.js";
import { startSelecting } from "./selecting.js";
import { get } from "./server.js";
import { startSpreading } from "./spreading.js";
import { setState } from "./store.js";
import { startToolbar } from "./toolbar.js";
import { savedSince } from "./trail.js";
import { startUncharted } from "./uncharted.js";
import { watch } from "./watching.js";

const state = JSON.parse(byId("desk-state").textContent);

startCopy();
startChecks();
startHandles();
startSpreading();
startInspector();
startSelecting();
startCards();
startPointing();
startUncharted();
startNotices();
startToolbar();
startHistory();
startDownloads(state);
startActions();
startKeys();

// During a reload, this tab's last save can land after the server has drawn the page.
setState(savedSince(state.revision) ? await get("state", {}).catch(() => state) : state);
resume();
watch();
