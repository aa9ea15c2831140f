// Pages to read. Everything works without this script.

import { showLocalTimes } from "./page/times.js";

showLocalTimes();
