// Pages to read. Everything works without this script.

import "./install.js";
import { showLocalTimes } from "./page/times.js";

showLocalTimes();
