// Pages to read. Everything works without this script.

import "./install.js";
import { shareDownloads } from "./page/downloads.js";
import { repeatWaitingPost } from "./page/repeat.js";
import { showLocalTimes } from "./page/times.js";
import { shareTimeZone } from "./page/zone.js";

showLocalTimes();
shareTimeZone();
repeatWaitingPost();
shareDownloads();
