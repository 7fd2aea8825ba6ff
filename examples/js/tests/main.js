// The package as Node.js gets it, and then as a user installs it.

import "./arguments.js";
import "./bundler.js";
import "./changes.js";
import "./files.js";
import "./games.js";
import "./matches.js";
import "./objects.js";
import "./readme.js";
import "./trainers.js";
