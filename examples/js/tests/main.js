// The package as Node.js gets it, and then as a user installs it.

import "./arguments.js";
import "./files.js";
import "./games.js";
import "./matches.js";
import "./readme.js";
import "./trainers.js";
