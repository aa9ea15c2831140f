// Pages to read. Everything works without this script.

import "./install.js";
import "./page/times.js";
import "./page/zone.js";
import "./page/repeat.js";
import "./page/downloads.js";
import "./page/usual-rules.js";
