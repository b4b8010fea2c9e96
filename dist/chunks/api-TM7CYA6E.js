import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  extraFilesIn,
  isIdentifying,
  readSource,
  stem,
  uniqueLike,
  uniqueWord,
  valueIn
} from "./chunk-6L3Y6OIB.js";
import {
  shownValue
} from "./chunk-AKUE2OPR.js";
import "./chunk-HTXOESDV.js";
import "./chunk-FDK24OZH.js";
import "./chunk-TETWYUGJ.js";
import {
  bearer,
  usualSecrets,
  withPreviewSecrets
} from "./chunk-CZNCNP4L.js";
import {
  NEVER,
  ParsedSchemas,
  namedChoice,
  propertyOf
} from "./chunk-I2ZG7KRS.js";
import {
  BrokenSpec,
  Documents,
  isNode
} from "./chunk-PV3HFUPD.js";
import "./chunk-FUMZSYAG.js";
import {
  checkReply,
  gap,
  isJson,
  isSuccess,
  parseExactly,
  parseJson,
  signalFor
} from "./chunk-DGKBLLHY.js";
import "./chunk-RBVF227V.js";
import "./chunk-4GU45ZTI.js";
import "./chunk-RK7N4KT5.js";
import "./chunk-B2LKLRM5.js";
import "./chunk-Q5K6HAXC.js";
import "./chunk-ULGSF627.js";
import "./chunk-HBGLNNVU.js";
import {
  committingName
} from "./chunk-OLYSUYUN.js";
import {
  refuseName
} from "./chunk-K4T3QRX4.js";
import "./chunk-BN7CZKZ3.js";
import {
  DEEPEST_NESTING,
  readJsonFile
} from "./chunk-LF4CYIE7.js";
import {
  isUrl
} from "./chunk-U7SASCS3.js";
import "./chunk-APCODM2H.js";
import "./chunk-Y237J5EF.js";
import "./chunk-QA2XFWSL.js";
import {
  percentDecode
} from "./chunk-H344RJXK.js";
import {
  didYouMean,
  isRecord,
  quote
} from "./chunk-C6NQXAS7.js";
import "./chunk-K6FXB4PK.js";
import {
  ComberError,
  refuse,
  toFailure
} from "./chunk-JJJPUKCH.js";
import {
  __commonJS,
  __toESM
} from "./chunk-6DG7BXTN.js";

// node_modules/ret/dist/types/tokens.js
var require_tokens = __commonJS({
  "node_modules/ret/dist/types/tokens.js"(exports) {
    "use strict";
    Object.defineProperty(exports, "__esModule", { value: true });
  }
});

// node_modules/ret/dist/types/types.js
var require_types = __commonJS({
  "node_modules/ret/dist/types/types.js"(exports) {
    "use strict";
    Object.defineProperty(exports, "__esModule", { value: true });
    exports.types = void 0;
    var types;
    (function(types2) {
      types2[types2["ROOT"] = 0] = "ROOT";
      types2[types2["GROUP"] = 1] = "GROUP";
      types2[types2["POSITION"] = 2] = "POSITION";
      types2[types2["SET"] = 3] = "SET";
      types2[types2["RANGE"] = 4] = "RANGE";
      types2[types2["REPETITION"] = 5] = "REPETITION";
      types2[types2["REFERENCE"] = 6] = "REFERENCE";
      types2[types2["CHAR"] = 7] = "CHAR";
    })(types || (exports.types = types = {}));
  }
});

// node_modules/ret/dist/types/set-lookup.js
var require_set_lookup = __commonJS({
  "node_modules/ret/dist/types/set-lookup.js"(exports) {
    "use strict";
    Object.defineProperty(exports, "__esModule", { value: true });
  }
});

// node_modules/ret/dist/types/index.js
var require_types2 = __commonJS({
  "node_modules/ret/dist/types/index.js"(exports) {
    "use strict";
    var __createBinding = exports && exports.__createBinding || (Object.create ? (function(o, m, k, k2) {
      if (k2 === void 0) k2 = k;
      var desc = Object.getOwnPropertyDescriptor(m, k);
      if (!desc || ("get" in desc ? !m.__esModule : desc.writable || desc.configurable)) {
        desc = { enumerable: true, get: function() {
          return m[k];
        } };
      }
      Object.defineProperty(o, k2, desc);
    }) : (function(o, m, k, k2) {
      if (k2 === void 0) k2 = k;
      o[k2] = m[k];
    }));
    var __exportStar = exports && exports.__exportStar || function(m, exports2) {
      for (var p in m) if (p !== "default" && !Object.prototype.hasOwnProperty.call(exports2, p)) __createBinding(exports2, m, p);
    };
    Object.defineProperty(exports, "__esModule", { value: true });
    __exportStar(require_tokens(), exports);
    __exportStar(require_types(), exports);
    __exportStar(require_set_lookup(), exports);
  }
});

// node_modules/ret/dist/sets.js
var require_sets = __commonJS({
  "node_modules/ret/dist/sets.js"(exports) {
    "use strict";
    Object.defineProperty(exports, "__esModule", { value: true });
    exports.anyChar = exports.notWhitespace = exports.whitespace = exports.notInts = exports.ints = exports.notWords = exports.words = void 0;
    var types_1 = require_types2();
    var INTS = () => [{ type: types_1.types.RANGE, from: 48, to: 57 }];
    var WORDS = () => [
      { type: types_1.types.CHAR, value: 95 },
      { type: types_1.types.RANGE, from: 97, to: 122 },
      { type: types_1.types.RANGE, from: 65, to: 90 },
      { type: types_1.types.RANGE, from: 48, to: 57 }
    ];
    var WHITESPACE = () => [
      { type: types_1.types.CHAR, value: 9 },
      { type: types_1.types.CHAR, value: 10 },
      { type: types_1.types.CHAR, value: 11 },
      { type: types_1.types.CHAR, value: 12 },
      { type: types_1.types.CHAR, value: 13 },
      { type: types_1.types.CHAR, value: 32 },
      { type: types_1.types.CHAR, value: 160 },
      { type: types_1.types.CHAR, value: 5760 },
      { type: types_1.types.RANGE, from: 8192, to: 8202 },
      { type: types_1.types.CHAR, value: 8232 },
      { type: types_1.types.CHAR, value: 8233 },
      { type: types_1.types.CHAR, value: 8239 },
      { type: types_1.types.CHAR, value: 8287 },
      { type: types_1.types.CHAR, value: 12288 },
      { type: types_1.types.CHAR, value: 65279 }
    ];
    var NOTANYCHAR = () => [
      { type: types_1.types.CHAR, value: 10 },
      { type: types_1.types.CHAR, value: 13 },
      { type: types_1.types.CHAR, value: 8232 },
      { type: types_1.types.CHAR, value: 8233 }
    ];
    var words = () => ({ type: types_1.types.SET, set: WORDS(), not: false });
    exports.words = words;
    var notWords = () => ({ type: types_1.types.SET, set: WORDS(), not: true });
    exports.notWords = notWords;
    var ints = () => ({ type: types_1.types.SET, set: INTS(), not: false });
    exports.ints = ints;
    var notInts = () => ({ type: types_1.types.SET, set: INTS(), not: true });
    exports.notInts = notInts;
    var whitespace = () => ({ type: types_1.types.SET, set: WHITESPACE(), not: false });
    exports.whitespace = whitespace;
    var notWhitespace = () => ({ type: types_1.types.SET, set: WHITESPACE(), not: true });
    exports.notWhitespace = notWhitespace;
    var anyChar = () => ({ type: types_1.types.SET, set: NOTANYCHAR(), not: true });
    exports.anyChar = anyChar;
  }
});

// node_modules/ret/dist/util.js
var require_util = __commonJS({
  "node_modules/ret/dist/util.js"(exports) {
    "use strict";
    var __createBinding = exports && exports.__createBinding || (Object.create ? (function(o, m, k, k2) {
      if (k2 === void 0) k2 = k;
      var desc = Object.getOwnPropertyDescriptor(m, k);
      if (!desc || ("get" in desc ? !m.__esModule : desc.writable || desc.configurable)) {
        desc = { enumerable: true, get: function() {
          return m[k];
        } };
      }
      Object.defineProperty(o, k2, desc);
    }) : (function(o, m, k, k2) {
      if (k2 === void 0) k2 = k;
      o[k2] = m[k];
    }));
    var __setModuleDefault = exports && exports.__setModuleDefault || (Object.create ? (function(o, v) {
      Object.defineProperty(o, "default", { enumerable: true, value: v });
    }) : function(o, v) {
      o["default"] = v;
    });
    var __importStar = exports && exports.__importStar || /* @__PURE__ */ (function() {
      var ownKeys = function(o) {
        ownKeys = Object.getOwnPropertyNames || function(o2) {
          var ar = [];
          for (var k in o2) if (Object.prototype.hasOwnProperty.call(o2, k)) ar[ar.length] = k;
          return ar;
        };
        return ownKeys(o);
      };
      return function(mod) {
        if (mod && mod.__esModule) return mod;
        var result = {};
        if (mod != null) {
          for (var k = ownKeys(mod), i = 0; i < k.length; i++) if (k[i] !== "default") __createBinding(result, mod, k[i]);
        }
        __setModuleDefault(result, mod);
        return result;
      };
    })();
    Object.defineProperty(exports, "__esModule", { value: true });
    exports.tokenizeClass = exports.strToChars = void 0;
    var types_1 = require_types2();
    var sets = __importStar(require_sets());
    var CTRL = "@ABCDEFGHIJKLMNOPQRSTUVWXYZ[\\]^ ?";
    var strToChars = (str, sourceMap) => {
      const charsRegex = /(\[\\b\])|(\\\\)|\\(?:u([A-Fa-f0-9]{4})|x([A-Fa-f0-9]{2})|c([@A-Za-z[\\\]^?])|([0tnvfr]))/g;
      let sourceIndex = 0;
      const mapReplacement = (offset, source, replacement) => {
        if (sourceMap) {
          while (sourceIndex < offset)
            sourceMap.push(sourceIndex++);
          for (let index = 0; index < replacement.length; index++) {
            sourceMap.push(offset + (source === replacement ? index : 0));
          }
          sourceIndex = offset + source.length;
        }
        return replacement;
      };
      const decoded = str.replace(charsRegex, (s, b, backslash, a16, b16, dctrl, eslsh, offset) => {
        if (backslash) {
          return mapReplacement(offset, s, s);
        }
        let code = b ? 8 : a16 ? parseInt(a16, 16) : b16 ? parseInt(b16, 16) : dctrl ? CTRL.indexOf(dctrl.toUpperCase()) : {
          0: 0,
          t: 9,
          n: 10,
          v: 11,
          f: 12,
          r: 13
        }[eslsh];
        let c = String.fromCharCode(code);
        const replacement = /[[\]{}^$.|?*+()\\-]/.test(c) ? `\\${c}` : c;
        return mapReplacement(offset, s, replacement);
      });
      if (sourceMap) {
        while (sourceIndex < str.length)
          sourceMap.push(sourceIndex++);
      }
      return decoded;
    };
    exports.strToChars = strToChars;
    var tokenizeClass = (str, regexpStr = "") => {
      var _a, _b, _c, _d, _e, _f, _g;
      let tokens = [], rs, c;
      const regexp = /\\(?:(w)|(d)|(s)|(W)|(D)|(S))|((?:(?:\\)(.)|([^\]\\]))-(((?:\\)])|(((?:\\)?([^\]])))))|(\])|(?:\\)?([^])/g;
      while ((rs = regexp.exec(str)) !== null) {
        const p = (_g = (_f = (_e = (_d = (_c = (_b = (_a = rs[1] && sets.words()) !== null && _a !== void 0 ? _a : rs[2] && sets.ints()) !== null && _b !== void 0 ? _b : rs[3] && sets.whitespace()) !== null && _c !== void 0 ? _c : rs[4] && sets.notWords()) !== null && _d !== void 0 ? _d : rs[5] && sets.notInts()) !== null && _e !== void 0 ? _e : rs[6] && sets.notWhitespace()) !== null && _f !== void 0 ? _f : rs[7] && {
          type: types_1.types.RANGE,
          from: (rs[8] || rs[9]).charCodeAt(0),
          to: (c = rs[10]).charCodeAt(c.length - 1)
        }) !== null && _g !== void 0 ? _g : (c = rs[16]) && { type: types_1.types.CHAR, value: c.charCodeAt(0) };
        if (p) {
          tokens.push(p);
        } else {
          return [tokens, regexp.lastIndex];
        }
      }
      throw new SyntaxError(`Invalid regular expression: /${regexpStr}/: Unterminated character class`);
    };
    exports.tokenizeClass = tokenizeClass;
  }
});

// node_modules/ret/dist/tokenizer.js
var require_tokenizer = __commonJS({
  "node_modules/ret/dist/tokenizer.js"(exports) {
    "use strict";
    var __createBinding = exports && exports.__createBinding || (Object.create ? (function(o, m, k, k2) {
      if (k2 === void 0) k2 = k;
      var desc = Object.getOwnPropertyDescriptor(m, k);
      if (!desc || ("get" in desc ? !m.__esModule : desc.writable || desc.configurable)) {
        desc = { enumerable: true, get: function() {
          return m[k];
        } };
      }
      Object.defineProperty(o, k2, desc);
    }) : (function(o, m, k, k2) {
      if (k2 === void 0) k2 = k;
      o[k2] = m[k];
    }));
    var __setModuleDefault = exports && exports.__setModuleDefault || (Object.create ? (function(o, v) {
      Object.defineProperty(o, "default", { enumerable: true, value: v });
    }) : function(o, v) {
      o["default"] = v;
    });
    var __importStar = exports && exports.__importStar || /* @__PURE__ */ (function() {
      var ownKeys = function(o) {
        ownKeys = Object.getOwnPropertyNames || function(o2) {
          var ar = [];
          for (var k in o2) if (Object.prototype.hasOwnProperty.call(o2, k)) ar[ar.length] = k;
          return ar;
        };
        return ownKeys(o);
      };
      return function(mod) {
        if (mod && mod.__esModule) return mod;
        var result = {};
        if (mod != null) {
          for (var k = ownKeys(mod), i = 0; i < k.length; i++) if (k[i] !== "default") __createBinding(result, mod, k[i]);
        }
        __setModuleDefault(result, mod);
        return result;
      };
    })();
    Object.defineProperty(exports, "__esModule", { value: true });
    exports.tokenizer = void 0;
    var util = __importStar(require_util());
    var types_1 = require_types2();
    var sets = __importStar(require_sets());
    var captureGroupFirstChar = /^[a-zA-Z_$]$/i;
    var captureGroupChars = /^[a-zA-Z0-9_$]$/i;
    var modifierProperties = {
      i: "ignoreCase",
      m: "multiline",
      s: "dotAll"
    };
    var isModifier = (flag) => Object.prototype.hasOwnProperty.call(modifierProperties, flag);
    var digit = /\d/;
    var tokenizer = (regexpStr) => {
      let i = 0, c;
      let start = { type: types_1.types.ROOT, stack: [] };
      let lastGroup = start;
      let last = start.stack;
      let groupStack = [];
      let referenceQueue = [];
      let groupCount = 0;
      const repeatErr = (col) => {
        throw new SyntaxError(`Invalid regular expression: /${regexpStr}/: Nothing to repeat at column ${col - 1}`);
      };
      const modifierErr = (message, index) => {
        var _a;
        const column = (_a = sourceMap[index]) !== null && _a !== void 0 ? _a : regexpStr.length;
        throw new SyntaxError(`Invalid regular expression: /${regexpStr}/: ${message} at column ${column}`);
      };
      const isLiteral = (index) => regexpStr[sourceMap[index]] === str[index];
      const isLiteralOrUnicodeEscape = (index) => isLiteral(index) || regexpStr.startsWith("\\u", sourceMap[index]);
      const isNameChar = (pattern, index) => pattern.test(str[index]) && isLiteralOrUnicodeEscape(index);
      const sourceChar = (index) => regexpStr[sourceMap[index]];
      const sourceColumn = (index) => {
        var _a;
        return ((_a = sourceMap[index]) !== null && _a !== void 0 ? _a : regexpStr.length) + 1;
      };
      const tokenizeModifiers = (group, index) => {
        const modifier = {
          ignoreCase: null,
          multiline: null,
          dotAll: null
        };
        let enable = true;
        let hasFlag = false;
        while (index < str.length) {
          const flag = str[index];
          if (!isLiteral(index))
            break;
          if (isModifier(flag)) {
            const property = modifierProperties[flag];
            if (modifier[property] !== null) {
              modifierErr("Repeated flag in flag group", index);
            }
            modifier[property] = enable;
            hasFlag = true;
          } else if (flag === "-") {
            if (!enable) {
              modifierErr("Multiple dashes in flag group", index);
            }
            enable = false;
          } else {
            break;
          }
          index++;
        }
        if (!hasFlag && str[index] === ":" && isLiteral(index)) {
          modifierErr("Invalid flag group", index);
        }
        if (str[index] !== ":" || !isLiteral(index)) {
          modifierErr("Invalid group", index);
        }
        group.modifier = modifier;
        group.remember = false;
        return index + 1;
      };
      const sourceMap = [];
      let str = util.strToChars(regexpStr, sourceMap);
      while (i < str.length) {
        switch (c = str[i++]) {
          // Handle escaped characters, inclues a few sets.
          case "\\":
            if (i === str.length) {
              throw new SyntaxError(`Invalid regular expression: /${regexpStr}/: \\ at end of pattern`);
            }
            switch (c = str[i++]) {
              case "b":
                last.push({ type: types_1.types.POSITION, value: "b" });
                break;
              case "B":
                last.push({ type: types_1.types.POSITION, value: "B" });
                break;
              case "w":
                last.push(sets.words());
                break;
              case "W":
                last.push(sets.notWords());
                break;
              case "d":
                last.push(sets.ints());
                break;
              case "D":
                last.push(sets.notInts());
                break;
              case "s":
                last.push(sets.whitespace());
                break;
              case "S":
                last.push(sets.notWhitespace());
                break;
              default:
                if (digit.test(c)) {
                  let digits = c;
                  while (i < str.length && digit.test(str[i])) {
                    digits += str[i++];
                  }
                  let value = parseInt(digits, 10);
                  const reference = { type: types_1.types.REFERENCE, value };
                  last.push(reference);
                  referenceQueue.push({ reference, stack: last, index: last.length - 1 });
                } else {
                  last.push({ type: types_1.types.CHAR, value: c.charCodeAt(0) });
                }
            }
            break;
          // Positionals.
          case "^":
            last.push({ type: types_1.types.POSITION, value: "^" });
            break;
          case "$":
            last.push({ type: types_1.types.POSITION, value: "$" });
            break;
          // Handle custom sets.
          case "[": {
            let not;
            if (str[i] === "^") {
              not = true;
              i++;
            } else {
              not = false;
            }
            let classTokens = util.tokenizeClass(str.slice(i), regexpStr);
            i += classTokens[1];
            last.push({
              type: types_1.types.SET,
              set: classTokens[0],
              not
            });
            break;
          }
          // Class of any character except \n.
          case ".":
            last.push(sets.anyChar());
            break;
          // Push group onto stack.
          case "(": {
            let group = {
              type: types_1.types.GROUP,
              stack: [],
              remember: true
            };
            if (str[i] === "?") {
              if (!isLiteral(i + 1) || str[i + 1] === "\\") {
                modifierErr("Invalid group", i + 1);
              }
              c = str[i + 1];
              i += 2;
              if (c === "=") {
                group.followedBy = true;
                group.remember = false;
              } else if (c === "!") {
                group.notFollowedBy = true;
                group.remember = false;
              } else if (c === "<") {
                let name = "";
                if (isNameChar(captureGroupFirstChar, i)) {
                  name += str[i];
                  i++;
                } else {
                  throw new SyntaxError(`Invalid regular expression: /${regexpStr}/: Invalid capture group name, character '${sourceChar(i)}' after '<' at column ${sourceColumn(i)}`);
                }
                while (i < str.length && isNameChar(captureGroupChars, i)) {
                  name += str[i];
                  i++;
                }
                if (str[i] !== ">" || !isLiteralOrUnicodeEscape(i)) {
                  throw new SyntaxError(`Invalid regular expression: /${regexpStr}/: Unclosed capture group name, expected '>', found '${sourceChar(i)}' at column ${sourceColumn(i)}`);
                }
                group.name = name;
                i++;
              } else if (c === ":") {
                group.remember = false;
              } else if (isModifier(c) || c === "-") {
                i = tokenizeModifiers(group, i - 1);
              } else {
                modifierErr(`Invalid group, character '${c}' after '?'`, i - 1);
              }
            } else {
              groupCount += 1;
            }
            last.push(group);
            groupStack.push(lastGroup);
            lastGroup = group;
            last = group.stack;
            break;
          }
          // Pop group out of stack.
          case ")":
            if (groupStack.length === 0) {
              throw new SyntaxError(`Invalid regular expression: /${regexpStr}/: Unmatched ) at column ${i - 1}`);
            }
            lastGroup = groupStack.pop();
            last = lastGroup.options ? lastGroup.options[lastGroup.options.length - 1] : lastGroup.stack;
            break;
          // Use pipe character to give more choices.
          case "|": {
            if (!lastGroup.options) {
              lastGroup.options = [lastGroup.stack];
              delete lastGroup.stack;
            }
            let stack = [];
            lastGroup.options.push(stack);
            last = stack;
            break;
          }
          // Repetition.
          // For every repetition, remove last element from last stack
          // then insert back a RANGE object.
          // This design is chosen because there could be more than
          // one repetition symbols in a regex i.e. `a?+{2,3}`.
          case "{": {
            let rs = /^(\d+)(,(\d+)?)?\}/.exec(str.slice(i)), min, max;
            if (rs !== null) {
              if (last.length === 0) {
                repeatErr(i);
              }
              min = parseInt(rs[1], 10);
              max = rs[2] ? rs[3] ? parseInt(rs[3], 10) : Infinity : min;
              i += rs[0].length;
              last.push({
                type: types_1.types.REPETITION,
                min,
                max,
                value: last.pop()
              });
            } else {
              last.push({
                type: types_1.types.CHAR,
                value: 123
              });
            }
            break;
          }
          case "?": {
            if (last.length === 0) {
              repeatErr(i);
            }
            const lastToken = last[last.length - 1];
            if (lastToken && lastToken.type === types_1.types.REPETITION) {
              const repetition = lastToken;
              if (repetition.lazy) {
                repeatErr(i);
              }
              repetition.lazy = true;
              break;
            }
            last.push({
              type: types_1.types.REPETITION,
              min: 0,
              max: 1,
              value: last.pop()
            });
            break;
          }
          case "+":
            if (last.length === 0) {
              repeatErr(i);
            }
            last.push({
              type: types_1.types.REPETITION,
              min: 1,
              max: Infinity,
              value: last.pop()
            });
            break;
          case "*":
            if (last.length === 0) {
              repeatErr(i);
            }
            last.push({
              type: types_1.types.REPETITION,
              min: 0,
              max: Infinity,
              value: last.pop()
            });
            break;
          // Default is a character that is not `\[](){}?+*^$`.
          default:
            last.push({
              type: types_1.types.CHAR,
              value: c.charCodeAt(0)
            });
        }
      }
      if (groupStack.length !== 0) {
        throw new SyntaxError(`Invalid regular expression: /${regexpStr}/: Unterminated group`);
      }
      updateReferences(referenceQueue, groupCount);
      return start;
    };
    exports.tokenizer = tokenizer;
    function updateReferences(referenceQueue, groupCount) {
      for (const elem of referenceQueue.reverse()) {
        if (groupCount < elem.reference.value) {
          elem.reference.type = types_1.types.CHAR;
          const valueString = elem.reference.value.toString();
          elem.reference.value = parseInt(valueString, 8);
          if (!/^[0-7]+$/.test(valueString)) {
            let i = 0;
            while (valueString[i] !== "8" && valueString[i] !== "9") {
              i += 1;
            }
            if (i === 0) {
              elem.reference.value = valueString.charCodeAt(0);
              i += 1;
            } else {
              elem.reference.value = parseInt(valueString.slice(0, i), 8);
            }
            if (valueString.length > i) {
              const tail = elem.stack.splice(elem.index + 1);
              for (const char of valueString.slice(i)) {
                elem.stack.push({
                  type: types_1.types.CHAR,
                  value: char.charCodeAt(0)
                });
              }
              elem.stack.push(...tail);
            }
          }
        }
      }
    }
  }
});

// node_modules/ret/dist/sets-lookup.js
var require_sets_lookup = __commonJS({
  "node_modules/ret/dist/sets-lookup.js"(exports) {
    "use strict";
    var __createBinding = exports && exports.__createBinding || (Object.create ? (function(o, m, k, k2) {
      if (k2 === void 0) k2 = k;
      var desc = Object.getOwnPropertyDescriptor(m, k);
      if (!desc || ("get" in desc ? !m.__esModule : desc.writable || desc.configurable)) {
        desc = { enumerable: true, get: function() {
          return m[k];
        } };
      }
      Object.defineProperty(o, k2, desc);
    }) : (function(o, m, k, k2) {
      if (k2 === void 0) k2 = k;
      o[k2] = m[k];
    }));
    var __setModuleDefault = exports && exports.__setModuleDefault || (Object.create ? (function(o, v) {
      Object.defineProperty(o, "default", { enumerable: true, value: v });
    }) : function(o, v) {
      o["default"] = v;
    });
    var __importStar = exports && exports.__importStar || /* @__PURE__ */ (function() {
      var ownKeys = function(o) {
        ownKeys = Object.getOwnPropertyNames || function(o2) {
          var ar = [];
          for (var k in o2) if (Object.prototype.hasOwnProperty.call(o2, k)) ar[ar.length] = k;
          return ar;
        };
        return ownKeys(o);
      };
      return function(mod) {
        if (mod && mod.__esModule) return mod;
        var result = {};
        if (mod != null) {
          for (var k = ownKeys(mod), i = 0; i < k.length; i++) if (k[i] !== "default") __createBinding(result, mod, k[i]);
        }
        __setModuleDefault(result, mod);
        return result;
      };
    })();
    Object.defineProperty(exports, "__esModule", { value: true });
    exports.NOTANYCHAR = exports.WHITESPACE = exports.WORDS = exports.INTS = void 0;
    var Sets = __importStar(require_sets());
    var types_1 = require_types2();
    function setToLookup(tokens) {
      let lookup = {};
      let len = 0;
      for (const token of tokens) {
        if (token.type === types_1.types.CHAR) {
          lookup[token.value] = true;
        }
        if (token.type === types_1.types.RANGE) {
          lookup[`${token.from}-${token.to}`] = true;
        }
        len += 1;
      }
      return {
        lookup: () => Object.assign({}, lookup),
        len
      };
    }
    exports.INTS = setToLookup(Sets.ints().set);
    exports.WORDS = setToLookup(Sets.words().set);
    exports.WHITESPACE = setToLookup(Sets.whitespace().set);
    exports.NOTANYCHAR = setToLookup(Sets.anyChar().set);
  }
});

// node_modules/ret/dist/write-set-tokens.js
var require_write_set_tokens = __commonJS({
  "node_modules/ret/dist/write-set-tokens.js"(exports) {
    "use strict";
    var __createBinding = exports && exports.__createBinding || (Object.create ? (function(o, m, k, k2) {
      if (k2 === void 0) k2 = k;
      var desc = Object.getOwnPropertyDescriptor(m, k);
      if (!desc || ("get" in desc ? !m.__esModule : desc.writable || desc.configurable)) {
        desc = { enumerable: true, get: function() {
          return m[k];
        } };
      }
      Object.defineProperty(o, k2, desc);
    }) : (function(o, m, k, k2) {
      if (k2 === void 0) k2 = k;
      o[k2] = m[k];
    }));
    var __setModuleDefault = exports && exports.__setModuleDefault || (Object.create ? (function(o, v) {
      Object.defineProperty(o, "default", { enumerable: true, value: v });
    }) : function(o, v) {
      o["default"] = v;
    });
    var __importStar = exports && exports.__importStar || /* @__PURE__ */ (function() {
      var ownKeys = function(o) {
        ownKeys = Object.getOwnPropertyNames || function(o2) {
          var ar = [];
          for (var k in o2) if (Object.prototype.hasOwnProperty.call(o2, k)) ar[ar.length] = k;
          return ar;
        };
        return ownKeys(o);
      };
      return function(mod) {
        if (mod && mod.__esModule) return mod;
        var result = {};
        if (mod != null) {
          for (var k = ownKeys(mod), i = 0; i < k.length; i++) if (k[i] !== "default") __createBinding(result, mod, k[i]);
        }
        __setModuleDefault(result, mod);
        return result;
      };
    })();
    Object.defineProperty(exports, "__esModule", { value: true });
    exports.setChar = setChar;
    exports.writeSetTokens = writeSetTokens;
    var types_1 = require_types2();
    var sets = __importStar(require_sets_lookup());
    function setChar(charCode) {
      return charCode === 94 ? "\\^" : charCode === 92 ? "\\\\" : charCode === 93 ? "\\]" : charCode === 45 ? "\\-" : String.fromCharCode(charCode);
    }
    function isSameSet(set, { lookup, len }) {
      if (len !== set.length) {
        return false;
      }
      const map = lookup();
      for (const elem of set) {
        if (elem.type === types_1.types.SET) {
          return false;
        }
        const key = elem.type === types_1.types.CHAR ? elem.value : `${elem.from}-${elem.to}`;
        if (map[key]) {
          map[key] = false;
        } else {
          return false;
        }
      }
      return true;
    }
    function writeSetTokens(set, isNested = false) {
      if (isSameSet(set.set, sets.INTS)) {
        return set.not ? "\\D" : "\\d";
      }
      if (isSameSet(set.set, sets.WORDS)) {
        return set.not ? "\\W" : "\\w";
      }
      if (set.not && isSameSet(set.set, sets.NOTANYCHAR)) {
        return ".";
      }
      if (isSameSet(set.set, sets.WHITESPACE)) {
        return set.not ? "\\S" : "\\s";
      }
      let tokenString = "";
      for (let i = 0; i < set.set.length; i++) {
        const subset = set.set[i];
        tokenString += writeSetToken(subset);
      }
      const contents = `${set.not ? "^" : ""}${tokenString}`;
      return isNested ? contents : `[${contents}]`;
    }
    function writeSetToken(set) {
      if (set.type === types_1.types.CHAR) {
        return setChar(set.value);
      } else if (set.type === types_1.types.RANGE) {
        return `${setChar(set.from)}-${setChar(set.to)}`;
      }
      return writeSetTokens(set, true);
    }
  }
});

// node_modules/ret/dist/reconstruct.js
var require_reconstruct = __commonJS({
  "node_modules/ret/dist/reconstruct.js"(exports) {
    "use strict";
    Object.defineProperty(exports, "__esModule", { value: true });
    exports.reconstruct = void 0;
    var types_1 = require_types2();
    var write_set_tokens_1 = require_write_set_tokens();
    var reduceStack = (stack) => stack.map(exports.reconstruct).join("");
    var createAlternate = (token) => {
      if ("options" in token) {
        return token.options.map(reduceStack).join("|");
      } else if ("stack" in token) {
        return reduceStack(token.stack);
      } else {
        throw new Error(`options or stack must be Root or Group token`);
      }
    };
    var reconstruct = (token) => {
      switch (token.type) {
        case types_1.types.ROOT:
          return createAlternate(token);
        case types_1.types.CHAR: {
          const c = String.fromCharCode(token.value);
          return (/[[\\{}$^.|?*+()]/.test(c) ? "\\" : "") + c;
        }
        case types_1.types.POSITION:
          if (token.value === "^" || token.value === "$") {
            return token.value;
          } else {
            return `\\${token.value}`;
          }
        case types_1.types.REFERENCE:
          return `\\${token.value}`;
        case types_1.types.SET:
          return (0, write_set_tokens_1.writeSetTokens)(token);
        case types_1.types.GROUP: {
          let modifier = "";
          if (token.modifier) {
            const properties = ["ignoreCase", "multiline", "dotAll"];
            let enabled = "";
            let disabled = "";
            properties.forEach((property, index) => {
              if (token.modifier[property] === true) {
                enabled += "ims"[index];
              } else if (token.modifier[property] === false) {
                disabled += "ims"[index];
              }
            });
            modifier = enabled + (disabled ? `-${disabled}` : "");
          }
          const prefix = token.name ? `?<${token.name}>` : token.remember ? "" : token.followedBy ? "?=" : token.notFollowedBy ? "?!" : modifier ? `?${modifier}:` : "?:";
          return `(${prefix}${createAlternate(token)})`;
        }
        case types_1.types.REPETITION: {
          const { min, max } = token;
          let endWith;
          if (min === 0 && max === 1) {
            endWith = "?";
          } else if (min === 1 && max === Infinity) {
            endWith = "+";
          } else if (min === 0 && max === Infinity) {
            endWith = "*";
          } else if (max === Infinity) {
            endWith = `{${min},}`;
          } else if (min === max) {
            endWith = `{${min}}`;
          } else {
            endWith = `{${min},${max}}`;
          }
          if (token.lazy) {
            endWith += "?";
          }
          return `${(0, exports.reconstruct)(token.value)}${endWith}`;
        }
        case types_1.types.RANGE:
          return `${(0, write_set_tokens_1.setChar)(token.from)}-${(0, write_set_tokens_1.setChar)(token.to)}`;
        default:
          throw new Error(`Invalid token type ${token}`);
      }
    };
    exports.reconstruct = reconstruct;
  }
});

// node_modules/ret/dist/index.js
var require_dist = __commonJS({
  "node_modules/ret/dist/index.js"(exports, module) {
    "use strict";
    var __createBinding = exports && exports.__createBinding || (Object.create ? (function(o, m, k, k2) {
      if (k2 === void 0) k2 = k;
      var desc = Object.getOwnPropertyDescriptor(m, k);
      if (!desc || ("get" in desc ? !m.__esModule : desc.writable || desc.configurable)) {
        desc = { enumerable: true, get: function() {
          return m[k];
        } };
      }
      Object.defineProperty(o, k2, desc);
    }) : (function(o, m, k, k2) {
      if (k2 === void 0) k2 = k;
      o[k2] = m[k];
    }));
    var __exportStar = exports && exports.__exportStar || function(m, exports2) {
      for (var p in m) if (p !== "default" && !Object.prototype.hasOwnProperty.call(exports2, p)) __createBinding(exports2, m, p);
    };
    Object.defineProperty(exports, "__esModule", { value: true });
    exports.types = void 0;
    var types_1 = require_types2();
    Object.defineProperty(exports, "types", { enumerable: true, get: function() {
      return types_1.types;
    } });
    __exportStar(require_tokenizer(), exports);
    __exportStar(require_reconstruct(), exports);
    var tokenizer_1 = require_tokenizer();
    var reconstruct_1 = require_reconstruct();
    __exportStar(require_types2(), exports);
    var ret = Object.assign(tokenizer_1.tokenizer, { types: types_1.types, reconstruct: reconstruct_1.reconstruct });
    exports.default = ret;
    module.exports = ret;
    module.exports.types = types_1.types;
    module.exports.reconstruct = reconstruct_1.reconstruct;
  }
});

// node_modules/drange/dist/index.js
var require_dist2 = __commonJS({
  "node_modules/drange/dist/index.js"(exports, module) {
    "use strict";
    var rangeLength = (low, high) => 1 + high - low;
    var SubRange = class _SubRange {
      constructor(low, high) {
        this.low = low;
        this.high = high;
        this.length = rangeLength(low, high);
      }
      overlaps(range) {
        return range.low <= this.high && this.low <= range.high;
      }
      touches(range) {
        return range.low <= this.high + 1 && this.low - 1 <= range.high;
      }
      covers(range) {
        return this.low <= range.low && range.high <= this.high;
      }
      isInside(range) {
        return range.low < this.low && this.high < range.high;
      }
      isBefore(range) {
        return this.high < range.low;
      }
      // Returns inclusive combination of SubRanges as a SubRange.
      add(range) {
        return new _SubRange(Math.min(this.low, range.low), Math.max(this.high, range.high));
      }
      // Returns subtraction of SubRanges as an array of SubRanges.
      // (There's a case where subtraction divides it in 2)
      subtract(range) {
        if (range.covers(this)) {
          return [];
        } else if (range.isInside(this)) {
          return [
            new _SubRange(this.low, range.low - 1),
            new _SubRange(range.high + 1, this.high)
          ];
        } else if (range.low <= this.low) {
          return [new _SubRange(range.high + 1, this.high)];
        } else {
          return [new _SubRange(this.low, range.low - 1)];
        }
      }
      toString() {
        return this.low === this.high ? this.low.toString() : `${this.low}-${this.high}`;
      }
    };
    var toSubRange = (low, high) => new SubRange(low, high === void 0 ? low : high);
    var DRange = class _DRange {
      constructor(a, b) {
        this.ranges = [];
        this.length = 0;
        if (a != null) {
          if (a instanceof _DRange)
            this.add(a);
          else
            this.add(a, b);
        }
      }
      _update_length() {
        this.length = this.ranges.reduce((previous, range) => {
          return previous + range.length;
        }, 0);
      }
      add(a, b) {
        const _add = (subrange) => {
          let i = 0;
          while (i < this.ranges.length && !subrange.touches(this.ranges[i]) && this.ranges[i].isBefore(subrange)) {
            i++;
          }
          const newRanges = this.ranges.slice(0, i);
          while (i < this.ranges.length && subrange.touches(this.ranges[i])) {
            subrange = subrange.add(this.ranges[i]);
            i++;
          }
          newRanges.push(subrange);
          this.ranges = newRanges.concat(this.ranges.slice(i));
          this._update_length();
        };
        if (a instanceof _DRange) {
          a.ranges.forEach(_add);
        } else {
          _add(toSubRange(a, b));
        }
        return this;
      }
      subtract(a, b) {
        const _subtract = (subrange) => {
          let i = 0;
          while (i < this.ranges.length && !subrange.overlaps(this.ranges[i])) {
            i++;
          }
          let newRanges = this.ranges.slice(0, i);
          while (i < this.ranges.length && subrange.overlaps(this.ranges[i])) {
            newRanges = newRanges.concat(this.ranges[i].subtract(subrange));
            i++;
          }
          this.ranges = newRanges.concat(this.ranges.slice(i));
          this._update_length();
        };
        if (a instanceof _DRange) {
          a.ranges.forEach(_subtract);
        } else if (a != null) {
          _subtract(toSubRange(a, b));
        }
        return this;
      }
      intersect(a, b) {
        const newRanges = [];
        const _intersect = (subrange) => {
          let i = 0;
          while (i < this.ranges.length && !subrange.overlaps(this.ranges[i])) {
            i++;
          }
          while (i < this.ranges.length && subrange.overlaps(this.ranges[i])) {
            const low = Math.max(this.ranges[i].low, subrange.low);
            const high = Math.min(this.ranges[i].high, subrange.high);
            newRanges.push(new SubRange(low, high));
            i++;
          }
        };
        if (a instanceof _DRange) {
          a.ranges.forEach(_intersect);
        } else if (a != null) {
          _intersect(toSubRange(a, b));
        }
        this.ranges = newRanges;
        this._update_length();
        return this;
      }
      /**
       * Get the number at the specified index.
       */
      index(index) {
        let i = 0;
        while (i < this.ranges.length && this.ranges[i].length <= index) {
          index -= this.ranges[i].length;
          i++;
        }
        return this.ranges[i].low + index;
      }
      toString() {
        return `[ ${this.ranges.join(", ")} ]`;
      }
      /**
       * Clones the drange, so that changes to it are not reflected on its clone.
       */
      clone() {
        return new _DRange(this);
      }
      /**
       * Get contained numbers.
       */
      numbers() {
        return this.ranges.reduce((result, subrange) => {
          let i = subrange.low;
          while (i <= subrange.high) {
            result.push(i);
            i++;
          }
          return result;
        }, []);
      }
      /**
       * Get copy of subranges.
       */
      subranges() {
        return this.ranges.map((subrange) => ({
          low: subrange.low,
          high: subrange.high,
          length: rangeLength(subrange.low, subrange.high)
        }));
      }
    };
    DRange.DRange = DRange;
    DRange.default = DRange;
    module.exports = DRange;
    module.exports.default = DRange;
    module.exports.DRange = DRange;
    module.exports = DRange;
  }
});

// node_modules/randexp/dist/randexp.js
var require_randexp = __commonJS({
  "node_modules/randexp/dist/randexp.js"(exports, module) {
    "use strict";
    var __createBinding = exports && exports.__createBinding || (Object.create ? (function(o, m, k, k2) {
      if (k2 === void 0) k2 = k;
      var desc = Object.getOwnPropertyDescriptor(m, k);
      if (!desc || ("get" in desc ? !m.__esModule : desc.writable || desc.configurable)) {
        desc = { enumerable: true, get: function() {
          return m[k];
        } };
      }
      Object.defineProperty(o, k2, desc);
    }) : (function(o, m, k, k2) {
      if (k2 === void 0) k2 = k;
      o[k2] = m[k];
    }));
    var __setModuleDefault = exports && exports.__setModuleDefault || (Object.create ? (function(o, v) {
      Object.defineProperty(o, "default", { enumerable: true, value: v });
    }) : function(o, v) {
      o["default"] = v;
    });
    var __importStar = exports && exports.__importStar || function(mod) {
      if (mod && mod.__esModule) return mod;
      var result = {};
      if (mod != null) {
        for (var k in mod) if (k !== "default" && Object.prototype.hasOwnProperty.call(mod, k)) __createBinding(result, mod, k);
      }
      __setModuleDefault(result, mod);
      return result;
    };
    var ret_1 = __importStar(require_dist());
    var DRange = require_dist2();
    var RandExp2 = class _RandExp {
      constructor(regexp, m) {
        this._setDefaults(regexp);
        if (regexp instanceof RegExp) {
          this.ignoreCase = regexp.ignoreCase;
          this.multiline = regexp.multiline;
          regexp = regexp.source;
        } else if (typeof regexp === "string") {
          this.ignoreCase = !!(m && m.indexOf("i") !== -1);
          this.multiline = !!(m && m.indexOf("m") !== -1);
        } else {
          throw Error("Expected a regexp or string");
        }
        this.tokens = (0, ret_1.default)(regexp);
      }
      /**
       * Checks if some custom properties have been set for this regexp.
       */
      _setDefaults(regexp) {
        this.max = typeof regexp !== "string" && regexp.max != null ? regexp.max : _RandExp.prototype.max != null ? _RandExp.prototype.max : 100;
        this.defaultRange = typeof regexp !== "string" && regexp.defaultRange ? regexp.defaultRange : this.defaultRange.clone();
        if (typeof regexp !== "string" && regexp.randInt) {
          this.randInt = regexp.randInt;
        }
      }
      /**
       * Generates the random string.
       */
      gen() {
        return this._gen(this.tokens, []);
      }
      /**
       * Generate random string modeled after given tokens.
       */
      _gen(token, groups) {
        switch (token.type) {
          case ret_1.types.ROOT:
          case ret_1.types.GROUP: {
            let groupToken;
            if (token.type === ret_1.types.GROUP) {
              groupToken = token;
              if (groupToken.followedBy || groupToken.notFollowedBy) {
                return "";
              }
              if (groupToken.remember && groupToken.groupNumber === void 0) {
                groupToken.groupNumber = groups.push(null) - 1;
              }
            }
            const stack = token.options ? this._randSelect(token.options) : token.stack;
            let str = "";
            for (let i = 0, l = stack.length; i < l; i++) {
              str += this._gen(stack[i], groups);
            }
            if ((groupToken === null || groupToken === void 0 ? void 0 : groupToken.remember) && groupToken.groupNumber !== void 0) {
              groups[groupToken.groupNumber] = str;
            }
            return str;
          }
          case ret_1.types.POSITION:
            return "";
          case ret_1.types.SET: {
            const expandedSet = this._expand(token);
            if (!expandedSet.length) {
              return "";
            }
            return String.fromCodePoint(expandedSet.index(this.randInt(0, expandedSet.length - 1)));
          }
          case ret_1.types.REPETITION: {
            const randNumber = this.randInt(token.min, token.max === Infinity ? token.min + this.max : token.max);
            let str = "";
            for (let i = 0; i < randNumber; i++) {
              str += this._gen(token.value, groups);
            }
            return str;
          }
          case ret_1.types.REFERENCE:
            return groups[token.value - 1] || "";
          case ret_1.types.CHAR: {
            const code = this.ignoreCase && this._randBool() ? this._toOtherCase(token.value) : token.value;
            return String.fromCodePoint(code);
          }
        }
      }
      /**
       * If code is alphabetic, converts to other case.
       * If not alphabetic, returns back code.
       */
      _toOtherCase(code) {
        return code + (97 <= code && code <= 122 ? -32 : 65 <= code && code <= 90 ? 32 : 0);
      }
      /**
       * Randomly returns a true or false value.
       */
      _randBool() {
        return !this.randInt(0, 1);
      }
      /**
       * Randomly selects and returns a value from the array.
       */
      _randSelect(arr) {
        return arr[this.randInt(0, arr.length - 1)];
      }
      /**
       * Expands a token to a DiscontinuousRange of characters which has a
       * length and an index function (for random selecting).
       */
      _expand(token) {
        if (token.type === ret_1.types.CHAR) {
          return new DRange(token.value);
        } else if (token.type === ret_1.types.RANGE) {
          return new DRange(token.from, token.to);
        } else {
          const drange = new DRange();
          for (let i = 0; i < token.set.length; i++) {
            const subrange = this._expand(token.set[i]);
            drange.add(subrange);
            if (this.ignoreCase) {
              for (let j = 0; j < subrange.length; j++) {
                const code = subrange.index(j);
                const otherCaseCode = this._toOtherCase(code);
                if (code !== otherCaseCode) {
                  drange.add(otherCaseCode);
                }
              }
            }
          }
          if (token.not) {
            return this.defaultRange.clone().subtract(drange);
          } else {
            return this.defaultRange.clone().intersect(drange);
          }
        }
      }
      /**
       * Randomly generates and returns a number between a and b (inclusive).
       */
      randInt(a, b) {
        return a + Math.floor(Math.random() * (1 + b - a));
      }
      /**
       * Default range of characters to generate from.
       */
      get defaultRange() {
        this._range = this._range || new DRange(32, 126);
        return this._range;
      }
      set defaultRange(range) {
        this._range = range;
      }
      /**
       * Enables use of randexp with a shorter call.
       */
      static randexp(regexp, m) {
        let randexp;
        if (typeof regexp === "string") {
          regexp = new RegExp(regexp, m);
        }
        if (regexp._randexp === void 0) {
          randexp = new _RandExp(regexp, m);
          regexp._randexp = randexp;
        } else {
          randexp = regexp._randexp;
          randexp._setDefaults(regexp);
        }
        return randexp.gen();
      }
      /**
       * Enables sugary /regexp/.gen syntax.
       */
      static sugar() {
        RegExp.prototype.gen = function() {
          return _RandExp.randexp(this);
        };
      }
    };
    RandExp2.RandExp = RandExp2;
    RandExp2.default = RandExp2;
    module.exports = RandExp2;
    module.exports.default = RandExp2;
    module.exports.RandExp = RandExp2;
    module.exports = RandExp2;
  }
});

// src/drivers/api/openapi/access-checks.ts
function checkBrokenAuth(name, demand, { call, authenticated, anonymous }) {
  if (!isSuccess(authenticated) || !isSuccess(anonymous)) return [];
  if (anonymous.answer.type.includes("html") && !authenticated.answer.type.includes("html")) return [];
  if (demand === "own")
    return [signalFor(name, call, "broken-auth", "fail", "answers without the credentials that it declares")];
  const problem = "demands credentials of all operations, but some answer without";
  return [signalFor("The spec", call, "broken-auth", "warn", problem)];
}
function checkObjectAuthorization(name, { owner, caller }, call, reply) {
  if (!isSuccess(reply)) return [];
  const problem = `gives a record of the role "${owner}" to the role "${caller}"`;
  return [{ ...signalFor(name, call, "broken-object-authorization", "fail", problem), identity: name }];
}

// src/model/pattern-sample.ts
var import_randexp = __toESM(require_randexp(), 1);
function matchesOf(pattern) {
  try {
    const generator = new import_randexp.default(pattern);
    return [1, 4, 8, 12, 24].map((size) => {
      generator.max = size;
      generator.randInt = (low, high) => Math.min(low + size, high);
      return generator.gen();
    });
  } catch {
    return [];
  }
}

// src/drivers/api/openapi/samples.ts
var MAX_DEPTH = 6;
var MAX_VALUES = 2e3;
var BY_FORMAT = {
  date: "2030-01-15",
  "date-time": "2030-01-15T10:30:00Z",
  time: "10:30:00Z",
  email: "comber@example.com",
  uri: "https://example.com/",
  url: "https://example.com/",
  hostname: "example.com",
  ipv4: "192.0.2.1",
  uuid: "00000000-0000-4000-8000-000000000000"
};
function sampleOf(documents, written, word = "comber", depth = 0, budget = { left: MAX_VALUES }) {
  const schema = documents.resolve(written);
  if (!isNode(schema) || depth > MAX_DEPTH || budget.left-- <= 0) return word;
  const sample = (each) => sampleOf(documents, each, word, depth + 1, budget);
  const stated = schema.const ?? schema.example ?? schema.examples?.[0] ?? schema.default ?? schema.enum?.[0];
  if (stated !== void 0 && stated !== null) return stated;
  const choice = (schema.oneOf ?? schema.anyOf)?.find?.((each) => each?.type !== "null");
  const parts = [...Array.isArray(schema.allOf) ? schema.allOf : [], ...choice ? [choice] : []].map(sample);
  const type = [schema.type].flat().find((each) => each !== "null");
  if (parts.length && !isNode(parts[0]) && !schema.properties) return parts[0];
  if (type === "array")
    return Array.from({ length: Math.min(Math.max(schema.minItems ?? 1, 1), 10) }, () => sample(schema.items));
  if (type === "object" || schema.properties || parts.length) {
    const required = Array.isArray(schema.required) ? schema.required : [];
    const names = required.filter((name) => !documents.resolve(schema.properties?.[name])?.readOnly);
    return Object.assign(
      {},
      ...parts.filter(isNode),
      Object.fromEntries(names.map((name) => [name, sample(schema.properties?.[name])]))
    );
  }
  if (type === "boolean") return false;
  return type === "integer" || type === "number" ? numberFor(schema) : textFor(schema, word);
}
function numberFor({ minimum, maximum, exclusiveMinimum, multipleOf }) {
  const least = typeof exclusiveMinimum === "number" ? exclusiveMinimum + 1 : (minimum ?? 1) + Number(exclusiveMinimum === true);
  const value = Math.min(Math.max(least, 1), maximum ?? Infinity);
  return multipleOf ? Math.ceil(value / multipleOf) * multipleOf : value;
}
function textFor({ format, pattern, minLength = 0, maxLength }, word) {
  const formatted = BY_FORMAT[format]?.replace("comber", word);
  return formatted ?? (pattern ? matchesOf(pattern)[0] : void 0) ?? word.padEnd(Math.min(minLength, 1e3), "x").slice(-(maxLength ?? Infinity));
}

// src/drivers/api/openapi/parameter-values.ts
function bindingOf(documents, endpoint, { names }, parent, record, origin) {
  const values = names.map(
    (name, index) => valueIn(record, name, { isOwn: index === names.length - 1, isNumeric: isNumeric(pathParameter(endpoint, name)) })
  );
  if (names.length > 1 && pathParameter(endpoint, names.at(-1)).schema.enum) {
    values.splice(
      -2,
      2,
      valueIn(record, names.at(-2), { isOwn: true, isNumeric: false }),
      madeUp(documents, pathParameter(endpoint, names.at(-1)))
    );
  }
  if (values.some((value) => value === void 0 || value === "." || value === "..")) return void 0;
  return { values: [...parent.values, ...values], origin: parent.origin === "guessed" ? "guessed" : origin, record };
}
function guess(documents, endpoint, { names }, parent) {
  const values = names.map((name) => {
    const parameter = pathParameter(endpoint, name);
    const lookUp = (field) => valueIn(parent.record, field, { isOwn: false, isNumeric: isNumeric(parameter) });
    const fromParent = name === "id" ? void 0 : lookUp(name) ?? (/^(?:ref|sha|branch)$/.test(name) ? lookUp("default_branch") : void 0);
    return fromParent ?? madeUp(documents, parameter);
  });
  return { values: [...parent.values, ...values], origin: "guessed" };
}
function madeUp(documents, { example, schema }) {
  return example ?? sampleOf(documents, schema);
}
function isWithin({ values }, parent) {
  return parent.values.every((value, index) => values[index] === value);
}
function pathParameter({ parameters }, name) {
  return parameters.find((parameter) => parameter.in === "path" && parameter.name === name);
}
function isNumeric({ schema }) {
  return [schema.type].flat().some((type) => type === "integer" || type === "number");
}

// src/drivers/api/openapi/session.ts
import { isDeepStrictEqual } from "node:util";

// src/drivers/api/openapi/endpoints.ts
var METHODS = ["get", "head", "options", "post", "put", "patch", "delete"];
var HEADER_NAME = /^[\w!#$%&'*+.^`|~-]+$/;
var SWAGGER_STYLES = {
  csv: { explode: false },
  ssv: { style: "spaceDelimited", explode: false },
  pipes: { style: "pipeDelimited", explode: false },
  multi: { explode: true }
};
function endpointsOf(documents, source) {
  const { openapi, swagger, paths = {} } = documents.main.root;
  const refuse2 = (problem) => {
    throw new ComberError("bad-input", `${JSON.stringify(source)} ${problem}.`);
  };
  if (openapi === void 0 && swagger === void 0)
    refuse2('is not an OpenAPI or Swagger spec: it has no "openapi" or "swagger" version');
  if (!/^[23](?:\.|$)/.test(String(openapi ?? swagger)))
    refuse2(`is OpenAPI ${JSON.stringify(openapi ?? swagger)}. Comber reads Swagger 2.0 and OpenAPI 3`);
  const items = orFault(() => documents.resolve(paths));
  if (typeof items === "string") refuse2(`has no readable "paths": ${items}`);
  const endpoints = Object.entries(items ?? {}).flatMap(([path, written]) => {
    if (!path.startsWith("/")) return [];
    const endpoint = (method, node) => ({
      name: `${method} ${path}`,
      method,
      path,
      node,
      parameters: []
    });
    const item = orFault(() => documents.resolve(written));
    if (typeof item === "string") return [{ ...endpoint("GET", {}), fault: item }];
    return METHODS.filter((method) => isNode(item?.[method])).map((method) => {
      const made = orFault(() => {
        const node = documents.resolve(item[method]);
        return {
          ...endpoint(method.toUpperCase(), node),
          parameters: parametersOf(documents, path, [item.parameters, node.parameters])
        };
      });
      return typeof made === "string" ? { ...endpoint(method.toUpperCase(), {}), fault: made } : made;
    });
  });
  return endpoints.length ? endpoints : refuse2('describes no operation under "paths"');
}
function orFault(read2) {
  try {
    return read2();
  } catch (error) {
    if (error instanceof BrokenSpec) return error.message;
    throw error;
  }
}
function parametersOf(documents, path, lists) {
  const undeclared = [...path.matchAll(/\{([^}]+)\}/g)].map(([, name]) => ({ name, in: "path" }));
  const all = [...undeclared, ...lists.flatMap((list) => Array.isArray(list) ? list : [])].map(
    (each) => documents.resolve(each)
  );
  const latest = new Map(
    all.filter((each) => typeof each?.name === "string").map((each) => [`${each.in} ${each.name}`, each])
  );
  return [...latest.values()].map((written) => {
    if (written.in === "header" && written.required === true && !HEADER_NAME.test(written.name))
      throw new BrokenSpec(`${JSON.stringify(written.name)} is not a header's name`);
    const [type, media] = Object.entries(written.content ?? {})[0] ?? [];
    const [firstExample] = Object.values(written.examples ?? {});
    const isSwagger = !written.schema && written.type;
    return {
      name: written.name,
      in: written.in,
      required: written.in === "path" || written.required === true,
      schema: documents.resolve(written.schema ?? media?.schema ?? (isSwagger ? { ...written, required: void 0 } : {})) ?? {},
      example: written.example ?? written["x-example"] ?? media?.example ?? documents.resolve(firstExample)?.value,
      style: written.style,
      explode: written.explode,
      allowReserved: written.allowReserved,
      isJson: type?.includes("json"),
      ...isSwagger && SWAGGER_STYLES[written.collectionFormat ?? "csv"]
    };
  });
}
function responseFor(documents, { node }, status) {
  const responses = documents.resolve(node.responses) ?? {};
  const range = `${Math.floor(status / 100)}XX`;
  const exact = responses[status] ?? responses[range] ?? responses[range.toLowerCase()];
  const response = documents.resolve(exact ?? responses.default);
  if (!isNode(response)) return void 0;
  const types = [node.produces ?? documents.main.root.produces ?? []].flat();
  const swagger = response.schema && Object.fromEntries((types.length ? types : ["*/*"]).map((type) => [type, response]));
  return { content: response.content ?? swagger ?? {}, isExact: !!exact };
}
function givesArray(documents, endpoint) {
  const schemas = () => Object.values(responseFor(documents, endpoint, 200)?.content ?? {}).map(
    (media) => documents.resolve(media?.schema)
  );
  return endpoint.method === "GET" && orFault(() => schemas().some((schema) => schema?.type === "array")) === true;
}
function bodyOf(documents, { node, parameters }) {
  const fields = parameters.filter((parameter) => parameter.in === "formData" && parameter.required);
  const properties = Object.fromEntries(fields.map(({ name, schema }) => [name, schema]));
  if (fields.length)
    return { "application/x-www-form-urlencoded": { schema: { properties, required: Object.keys(properties) } } };
  const body = parameters.find((parameter) => parameter.in === "body");
  return body ? { "application/json": body } : documents.resolve(node.requestBody)?.content ?? {};
}
function serverOf({ servers, host, basePath = "", schemes }) {
  if (!Array.isArray(servers)) return host ? `${schemes?.[0] ?? "https"}://${host}${basePath}` : basePath || "/";
  const { url = "/", variables } = servers[0] ?? {};
  return String(url).replace(/\{([^}]+)\}/g, (_, name) => variables?.[name]?.default ?? "");
}

// src/drivers/api/openapi/paths.ts
var LISTING = ["", "/search", "/list", "/all", "/filter", "/query"];
function pathTemplate(path) {
  return path.replace(/[?#].*/, "").replace(/\{[^}]*\}/g, "{}").replace(/(?:\.json|\/)$/, "");
}
function groupsOf(path) {
  return [...path.matchAll(/(?:\/[^/{]*\{[^/]*)+/g)].map((match) => ({
    collection: pathTemplate(path.slice(0, match.index)),
    names: [...match[0].matchAll(/\{([^}]+)\}/g)].map(([, name]) => name)
  }));
}
function parameterKey({ collection, names }) {
  return `${collection.slice(0, collection.lastIndexOf("}") + 1)} ${names}`;
}
function nounOf(template) {
  return stem(
    template.replace(/\/(?:search|list|all|filter|query)$/, "").split("/").at(-1) ?? ""
  );
}
var Paths = class {
  byTemplate = /* @__PURE__ */ new Map();
  /** The collections whose items have a parameter, by its name and the parents before it. */
  collectionsByParameter = /* @__PURE__ */ new Map();
  topLists = /* @__PURE__ */ new Map();
  /** `reads` are the endpoints that may be called to harvest. */
  constructor(endpoints, reads) {
    for (const endpoint of endpoints) {
      const template = pathTemplate(endpoint.path);
      this.byTemplate.set(`${reads.has(endpoint) ? "READ" : endpoint.method} ${template}`, endpoint);
      for (const group of groupsOf(endpoint.path)) {
        const key = parameterKey(group);
        this.collectionsByParameter.set(key, (this.collectionsByParameter.get(key) ?? /* @__PURE__ */ new Set()).add(group.collection));
      }
      if (!reads.has(endpoint) || template.includes("{")) continue;
      this.topLists.set(nounOf(template), [...this.topLists.get(nounOf(template)) ?? [], endpoint]);
    }
  }
  /** The lists that lie right at a collection. They take the same parents as its items. */
  listsAt(collection) {
    return LISTING.flatMap((suffix) => this.byTemplate.get(`READ ${collection}${suffix}`) ?? []);
  }
  /** Lists elsewhere that are named for the same thing, as /user/repos is for /repos/{…}, or /users for {userId}. */
  listsNamed(name) {
    const noun = name.startsWith("/") ? nounOf(name) : stem(name.replace(/[-_]?(?:id|name|slug|key)s?$/i, ""));
    return (this.topLists.get(noun) ?? []).slice(0, 3);
  }
  /** The lists of sibling collections with the same parameter, as /contents/{filepath} is to /raw/{filepath}. */
  listsBeside(group) {
    if (/^(?:id|name|key|slug)$/i.test(group.names.join())) return [];
    const siblings = [...this.collectionsByParameter.get(parameterKey(group)) ?? []].filter(
      (collection) => collection !== group.collection
    );
    return siblings.flatMap((collection) => this.listsAt(collection)).slice(0, 3);
  }
  creatorAt(collection) {
    return this.byTemplate.get(`POST ${collection}`);
  }
};

// src/drivers/api/openapi/redact-parameters.ts
function shownValues(documents, endpoint, values, { seed, harvestedAt }) {
  const shown = structuredClone(values);
  const hide = (place, name, owner) => {
    shown[place] = { ...shown[place], [name]: shownValue(name, values[place]?.[name], owner) };
  };
  for (const [place, name] of harvestedAt) hide(place, name);
  for (const { names, collection } of groupsOf(endpoint.path)) {
    for (const name of names) {
      const parameter = endpoint.parameters.find((each) => each.in === "path" && each.name === name);
      const given = [seed.path?.[name], parameter && madeUp(documents, parameter)];
      if (!given.includes(values.path?.[name])) hide("path", name, collection.replace(/\/$/, ""));
    }
  }
  return shown;
}

// src/drivers/api/openapi/serialise.ts
var DELIMITERS = { spaceDelimited: "%20", pipeDelimited: "%7C" };
function encode(value) {
  return encodeURIComponent(Buffer.from(String(value)).toString());
}
function piecesOf(value, explode, write2) {
  if (Array.isArray(value)) return value.map(write2);
  if (!isRecord(value)) return [write2(value)];
  return Object.entries(value).map((pair) => pair.map(write2).join(explode ? "=" : ","));
}
function inPath({ name, style, explode = false }, value) {
  const pieces = piecesOf(value, explode, encode);
  if (style === "label") return `.${pieces.join(explode ? "." : ",")}`;
  if (style !== "matrix") return pieces.join();
  return explode ? pieces.map((piece) => isRecord(value) ? `;${piece}` : `;${name}=${piece}`).join("") : `;${name}=${pieces.join()}`;
}
function encodeSparingly(value) {
  return encode(value).replace(/%(?:2[4CF]|3[ABF]|40)/g, decodeURIComponent);
}
function inQuery({ name, style = "form", explode = style === "form", allowReserved }, value) {
  if (style === "deepObject" && isRecord(value)) {
    return Object.entries(value).map(([key, each]) => `${encode(`${name}[${key}]`)}=${encode(each)}`);
  }
  const pieces = piecesOf(value, explode, allowReserved ? encodeSparingly : encode);
  if (!explode) return [`${encode(name)}=${pieces.join(DELIMITERS[style] ?? ",")}`];
  return isRecord(value) ? pieces : pieces.map((piece) => `${encode(name)}=${piece}`);
}
function serialise(base, { path, parameters }, values) {
  const written = (place) => Object.entries(values[place] ?? {}).map(([name, value]) => {
    const parameter = parameters.find((each) => each.in === place && each.name === name);
    return [parameter ?? { name }, parameter?.isJson ? JSON.stringify(value) : value];
  });
  const segments = new Map(written("path").map(([parameter, value]) => [parameter.name, inPath(parameter, value)]));
  const filled = path.replace(/#.*/, "").replace(/\{([^}]+)\}/g, (_, name) => segments.get(name) ?? "");
  const query = written("query").flatMap((pair) => inQuery(...pair)).join("&");
  const printable = (value) => String(value).replace(/[^ -~]/g, "");
  const headers = written("header").map(([{ name, explode = false }, value]) => [
    String(name).toLowerCase(),
    piecesOf(value, explode, printable).join()
  ]);
  const cookies = written("cookie").map(
    ([{ name }, value]) => `${encode(name)}=${piecesOf(value, false, encode).join()}`
  );
  if (cookies.length) headers.push(["cookie", cookies.join("; ")]);
  return {
    url: base + filled + (query && (filled.includes("?") ? "&" : "?")) + query,
    headers: Object.fromEntries(headers)
  };
}

// src/drivers/api/openapi/unique-fields.ts
function withOwnIdentity(documents, path, { body, schema }, inPath2, word) {
  if (Array.isArray(body)) {
    const items = documents.resolve(schema)?.items;
    return body.map((each) => withOwnIdentity(documents, path, { body: each, schema: items }, inPath2, word));
  }
  if (!isRecord(body)) return body;
  const template = pathTemplate(path);
  const own = template.endsWith("}") ? groupsOf(path).at(-1)?.names.at(-1) : void 0;
  const noun = stem(template.split("/").findLast((part) => !part.includes("{")) ?? "");
  const valueFor = (field, value) => {
    if (typeof value !== "string" && typeof value !== "number") return value;
    const isId = /id$/i.test(field) && ["", noun].includes(stem(field.slice(0, -2)));
    const given = isId || field === own ? own && inPath2[own] : isIdentifying(field) ? void 0 : inPath2[field];
    if (given !== void 0) return typeof value === "string" ? String(given) : given;
    const {
      enum: choices,
      pattern,
      const: fixed,
      minLength = 0,
      maxLength = Infinity
    } = propertyOf(documents, schema, field) ?? {};
    if (!isId && !isIdentifying(field) || choices || pattern || fixed !== void 0) return value;
    return uniqueLike(value, word.padEnd(Math.min(minLength, 100), "x").slice(-maxLength));
  };
  return Object.fromEntries(Object.entries(body).map(([field, value]) => [field, valueFor(field, value)]));
}

// src/drivers/api/openapi/request.ts
function requestFor(base, documents, endpoint, values, seededBody, word) {
  const { method } = endpoint;
  const { url, headers } = serialise(base, endpoint, values);
  const offered = Object.keys(responseFor(documents, endpoint, 200)?.content ?? {}).filter(
    (type2) => /^[ -~]+$/.test(type2)
  );
  headers.accept ??= offered.find(isJson) ?? offered[0] ?? "*/*";
  const content = method === "GET" || method === "HEAD" ? {} : bodyOf(documents, endpoint);
  const isBodyMadeUp = seededBody === void 0 && Object.keys(content).length > 0;
  const type = Object.keys(content).find((each) => isJson(each) || each.includes("x-www-form"));
  if (!type && seededBody === void 0) return { method, url, headers, isBodyMadeUp };
  const { example, schema = { type: "object" } } = content[type ?? ""] ?? {};
  const value = seededBody ?? withOwnIdentity(
    documents,
    endpoint.path,
    { body: example ?? sampleOf(documents, schema, word), schema },
    values.path ?? {},
    word
  );
  headers["content-type"] = type ?? "application/json";
  const body = isJson(headers["content-type"]) ? JSON.stringify(value) : String(new URLSearchParams(value));
  return { method, url, headers, body, isBodyMadeUp };
}

// src/drivers/api/openapi/session.ts
var MAX_PARENTS = 4;
var MAX_RECORDS = 200;
var LONGEST_KEPT = 1024 * 1024;
var RESERVED_HEADERS = /^(?:accept|content-type|authorization)$/i;
var NOTHING = { values: [], origin: "seeded" };
var keyOf = ({ method, url }) => `${method} ${url}`;
var Session = class {
  constructor(service, login, seeds) {
    this.service = service;
    this.login = login;
    this.seeds = seeds;
  }
  service;
  login;
  seeds;
  sent = /* @__PURE__ */ new Map();
  bindings = /* @__PURE__ */ new Map();
  records = /* @__PURE__ */ new Map();
  creations = 0;
  /** The ways to fill an endpoint's path, best first. There is always one. */
  async bindingsFor(endpoint) {
    const groups = groupsOf(endpoint.path);
    const seeded = groups.flatMap(({ names }) => names).map((name) => this.seeds.get(endpoint)?.path?.[name]);
    if (!seeded.includes(void 0)) return [{ values: seeded, origin: "seeded" }];
    return this.bind(endpoint, groups, seeded);
  }
  /** Creates a record for the last path parameter, for an operation that deletes it. */
  async freshBindingFor(endpoint) {
    const groups = groupsOf(endpoint.path);
    const [parent = NOTHING] = await this.bind(endpoint, groups.slice(0, -1), []);
    const group = groups.at(-1);
    return group && this.create(endpoint, group, parent, true);
  }
  /** The parents under which this role's lists were not read, though it may see them. */
  async unreadParentsFor(endpoint) {
    const groups = groupsOf(endpoint.path);
    if (groups.length < 2) return [];
    const [parents, [held]] = await Promise.all([
      this.bind(endpoint, groups.slice(0, -1), []),
      this.bindingsFor(endpoint)
    ]);
    return parents.filter((parent) => parent.origin !== "guessed" && !(held && isWithin(held, parent)));
  }
  /** `fresh` sends a request again that has been sent before. */
  async send(endpoint, binding, fresh = false, waiters = []) {
    const { call, isGuess } = await this.prepare(endpoint, binding, fresh, waiters);
    return { call, isGuess, reply: await this.replyTo(endpoint, call, fresh) };
  }
  async replyTo(endpoint, call, fresh) {
    const { client, documents } = this.service;
    const key = keyOf(call);
    const follows = (status) => [301, 307, 308].includes(status) && !responseFor(documents, endpoint, status)?.isExact;
    if (fresh) return client.send(call, { follows });
    const pending = this.sent.get(key) ?? client.send(call, { follows });
    this.sent.set(key, pending);
    const reply = await pending;
    if (call.method === "GET" && "answer" in reply && reply.answer.text.length > LONGEST_KEPT) this.sent.delete(key);
    return reply;
  }
  bind(endpoint, groups, seeded) {
    const group = groups.at(-1);
    if (!group) return Promise.resolve([NOTHING]);
    const count = groups.flatMap(({ names }) => names).length;
    const own = seeded.slice(0, count);
    if (own.length === count && !own.includes(void 0)) return Promise.resolve([{ values: own, origin: "seeded" }]);
    const key = JSON.stringify([group, own.some((value) => value !== void 0) && own]);
    const harvested = this.bindings.get(key) ?? this.bind(endpoint, groups.slice(0, -1), seeded).then((parents) => this.harvest(endpoint, group, parents));
    this.bindings.set(key, harvested);
    return harvested.then(async (found) => {
      const parents = found.length ? [] : await this.bind(endpoint, groups.slice(0, -1), seeded);
      const all = found.length ? found : parents.slice(0, MAX_PARENTS).map((parent) => guess(this.service.documents, endpoint, group, parent));
      return all.map(
        (binding) => binding.values.every((value, index) => (seeded[index] ?? value) === value) ? binding : {
          values: binding.values.map((value, index) => seeded[index] ?? value),
          origin: binding.origin === "guessed" ? "guessed" : "related"
        }
      );
    });
  }
  async harvest(endpoint, group, parents) {
    const { paths } = this.service;
    const [first = NOTHING] = parents;
    const created = await this.create(endpoint, group, first, false);
    const found = created ? [created] : [];
    const gather = async (lists, parent, origin, asked) => {
      for (const list of lists) {
        const records = await this.recordsOf(list, asked, [endpoint]);
        const bindings = records.flatMap(
          (record) => bindingOf(this.service.documents, endpoint, group, parent, record, origin) ?? []
        );
        if (bindings.length) return bindings;
      }
      return [];
    };
    for (const parent of parents.slice(0, MAX_PARENTS)) {
      found.push(...await gather(paths.listsAt(group.collection), parent, "listed", parent));
      if (found.length) return found;
    }
    if (paths.listsAt(group.collection).length && parents[0]?.values.length) return [];
    for (const parent of parents.slice(0, MAX_PARENTS)) {
      found.push(...await gather(paths.listsBeside(group), parent, "related", parent));
      if (found.length) return found;
    }
    const named = [group.collection, group.names.at(-1)].flatMap((name) => paths.listsNamed(name));
    return gather(named, first, "related", NOTHING);
  }
  /** Creates a record in a collection, where writes are allowed, and only trusts a response that shows it to be new. */
  async create(endpoint, group, parent, fresh) {
    const creator = this.service.paths.creatorAt(group.collection);
    if (!creator || !this.service.creates(creator) || parent.origin === "guessed") return void 0;
    const { reply, call } = await this.send(creator, parent, fresh, [endpoint]);
    if (!isSuccess(reply)) return void 0;
    const { status, text, location } = reply.answer;
    const mark = call.body?.match(/comber[a-z\d]{6,}/)?.[0];
    if (status !== 201 && !(mark && text.includes(mark))) return void 0;
    const body = parseExactly(text);
    const records = [
      body,
      isRecord(body) ? body.data : void 0,
      location && percentDecode(location.split("/").at(-1) ?? "")
    ];
    return records.map((record) => bindingOf(this.service.documents, endpoint, group, parent, record, "created")).find(Boolean);
  }
  async recordsOf(list, binding, waiters) {
    const { call } = await this.prepare(list, binding, false, waiters);
    const read2 = (reply) => isSuccess(reply) ? extraFilesIn(parseExactly(reply.answer.text), nounOf(pathTemplate(list.path))).slice(0, MAX_RECORDS) : [];
    const records = this.records.get(keyOf(call)) ?? this.replyTo(list, call, false).then(read2);
    this.records.set(keyOf(call), records);
    return records;
  }
  /** `waiters` are waiting for this request, so taking ids from them would deadlock. */
  async prepare(endpoint, binding, fresh, waiters) {
    const { base, documents, paths, security } = this.service;
    const { body: seededBody, ...seed } = this.seeds.get(endpoint) ?? {};
    const names = groupsOf(endpoint.path).flatMap((group) => group.names);
    const values = {
      ...structuredClone(seed),
      path: Object.fromEntries(names.map((name, index) => [name, binding.values[index]]))
    };
    const harvestedAt = [];
    let isGuess = binding.origin === "guessed" || binding.origin === "related";
    for (const parameter of endpoint.parameters) {
      const { name, required } = parameter;
      const place = parameter.in;
      if (!required || !["query", "header", "cookie"].includes(place) || values[place]?.[name] !== void 0 || RESERVED_HEADERS.test(name))
        continue;
      const list = paths.listsNamed(/^ids?$/i.test(name) ? pathTemplate(endpoint.path) : name).find((each) => each !== endpoint && !waiters.includes(each));
      const [record] = list ? await this.recordsOf(list, NOTHING, [...waiters, endpoint]) : [];
      const harvested = valueIn(record, name, { isOwn: true, isNumeric: isNumeric(parameter) });
      values[place] = { ...values[place], [name]: harvested ?? madeUp(documents, parameter) };
      if (harvested !== void 0) harvestedAt.push([place, name]);
      isGuess = true;
    }
    const word = `${this.word}${fresh ? ++this.creations : ""}`;
    const { isBodyMadeUp, ...request } = requestFor(base, documents, endpoint, values, seededBody, word);
    const call = {
      ...request,
      secrets: security.secretsFor(endpoint, this.login),
      access: security.isOpen(endpoint) ? "open" : void 0,
      printed: () => {
        const shown = shownValues(documents, endpoint, values, { seed, harvestedAt });
        return isDeepStrictEqual(shown, values) ? {} : requestFor(base, documents, endpoint, shown, seededBody, word);
      }
    };
    return { call, isGuess: isGuess || isBodyMadeUp };
  }
  /** Part of all free text that this run writes, so that names are unique and its records can be recognised. */
  word = uniqueWord();
};

// src/drivers/api/openapi/access-probes.ts
async function probeWithoutLogin(endpoint, { call, reply }, { security, client }) {
  const demand = security.demandOf(endpoint);
  if (!demand || !isSuccess(reply)) return [];
  const bare = { ...call, secrets: security.withoutLogin(endpoint) };
  const anonymous = bare.secrets.length === call.secrets.length ? reply : await client.send(bare);
  return checkBrokenAuth(endpoint.name, demand, { call: bare, authenticated: reply, anonymous });
}
async function probeOtherRoles(endpoint, sessions, { security, client }) {
  const bindingsByRole = await Promise.all(sessions.map((session) => session.bindingsFor(endpoint)));
  const idOf = (session, { values }) => JSON.stringify([values.map(String), session.seeds.get(endpoint)?.query]);
  let isChecked = false;
  for (const [index, owner] of sessions.entries()) {
    for (const [other, otherRole] of sessions.entries()) {
      const shared = new Set(bindingsByRole[other]?.map((each) => idOf(otherRole, each)));
      const isSeeded = bindingsByRole[index]?.[0]?.origin === "seeded";
      if (!isSeeded && shared.size >= MAX_RECORDS) continue;
      const unread = isSeeded ? [] : await otherRole.unreadParentsFor(endpoint);
      const binding = bindingsByRole[index]?.find(
        (each) => each.origin !== "guessed" && !shared.has(idOf(owner, each)) && !unread.some((parent) => isWithin(each, parent))
      );
      const own = binding && await owner.send(endpoint, binding);
      if (!own || !isSuccess(own.reply)) continue;
      isChecked = true;
      const call = { ...own.call, secrets: security.secretsFor(endpoint, otherRole.login) };
      const roles = { owner: owner.login?.role, caller: otherRole.login?.role };
      const signals = checkObjectAuthorization(endpoint.name, roles, call, await client.send(call));
      if (signals.length) return { signals };
    }
  }
  return {
    signals: [],
    refusal: isChecked ? void 0 : { reason: "guessed", detail: "no record of one role alone was found; give a roleSeed" }
  };
}

// src/drivers/api/openapi/violations.ts
var MAX_VIOLATIONS = 5;
var NONE = [];
function broken(rule, schema, more) {
  return [{ path: "", pattern: "", rule, schema, ...more }];
}
function under(key, violations) {
  if (!violations.length) return NONE;
  const step = String(key).replaceAll("~", "~0").replaceAll("/", "~1");
  const general = /^\d+$/.test(step) ? "*" : step;
  return violations.map(({ path, pattern, rule, schema, field = general }) => ({
    path: `/${step}${path}`,
    pattern: `/${general}${pattern}`,
    rule,
    schema,
    field
  }));
}
function joined(held, more) {
  if (!more.length) return held;
  const fresh = more.filter((one) => !held.some(({ pattern, rule }) => pattern === one.pattern && rule === one.rule));
  if (!fresh.length) return held;
  return [...held, ...fresh].sort((a, b) => `${a.pattern} ${a.rule}` < `${b.pattern} ${b.rule}` ? -1 : 1).slice(0, MAX_VIOLATIONS);
}
function describeViolations(violations) {
  return violations.map(({ path, rule }) => `${path || "/"} ${rule}`).join("; ");
}
function sharedCauseOf(violations) {
  if (violations.some(({ schema }) => !schema)) return void 0;
  return [...new Set(violations.map(({ schema, field = "", rule }) => `${schema} ${field} ${rule}`))].sort().join("; ");
}

// src/drivers/api/openapi/contract.ts
var REFUSALS = /* @__PURE__ */ new Set([400, 404, 409, 410, 412, 415, 422]);
function isRefusal({ reply }) {
  return "answer" in reply && REFUSALS.has(reply.answer.status);
}
async function checkContract(endpoint, sent, documents, schemas) {
  const answer = checkReply(endpoint.name, sent.call, sent.reply);
  if (!("status" in answer)) return answer;
  const { status, type, text, cut } = answer;
  if (sent.isGuess && isRefusal(sent)) return gap("guessed", `answered ${status}`);
  const warn = (kind, problem) => ({
    signals: [signalFor(endpoint.name, sent.call, kind, "warn", problem)]
  });
  const documented = responseFor(documents, endpoint, status);
  if (!documented)
    return endpoint.node.responses ? warn("undocumented-status", `answered ${status}, which its spec does not list`) : { signals: [] };
  const offered = Object.keys(documented.content);
  if (status >= 300 || status === 204 || endpoint.method === "HEAD" || !offered.length) return { signals: [] };
  const media = mediaFor(answer, documented.content);
  if (!media)
    return warn(
      "content-type-mismatch",
      `answered ${essenceOf(type) || "with no content type"}, not ${offered.join(" or ")}`
    );
  const { schema } = media;
  if (!isJson(type) || !schema) return { signals: [] };
  if (cut) return gap("opaque", `its body ${cut}`);
  const body = parseJson(text);
  if (body === void 0) return warn("response-shape-mismatch", "answered with a body that is not JSON");
  try {
    const violations = await schemas.violations(schema, body);
    if (!violations.length) return { signals: [] };
    const problem = `breaks its schema: ${describeViolations(violations)}`;
    const identity = sharedCauseOf(violations);
    return {
      signals: [{ ...signalFor(endpoint.name, sent.call, "response-schema-violation", "warn", problem), identity }]
    };
  } catch (error) {
    if (error instanceof RangeError) return gap("opaque", "its body is nested too deeply");
    const refusal = { reason: "unreadable", detail: toFailure(error).message };
    const missing = schemas.missingFields(schema, body);
    return {
      ...missing.length ? warn("response-shape-mismatch", `lacks ${missing.join(", ")}`) : { signals: [] },
      refusal
    };
  }
}
function essenceOf(type) {
  return type.replace(/;.*/, "").trim().toLowerCase();
}
function mediaFor({ type }, content) {
  const actual = essenceOf(type);
  const named = (wanted) => Object.keys(content).find((each) => essenceOf(each) === wanted);
  const name = named(actual) ?? named(actual.replace(/\/.*/, "/*")) ?? named("*/*") ?? named("application/octet-stream");
  return name === void 0 ? void 0 : content[name] ?? {};
}

// src/drivers/api/openapi/call-operation.ts
var IDS_TRIED = 4;
var READING = /^\W*(?:get|list|find|search|read|fetch|check|show|retrieve|return)/i;
function refuseOperation({ node, method, path }, isRead) {
  const id = typeof node.operationId === "string" ? node.operationId : "";
  if (isRead) {
    const summary = String(node.summary ?? "");
    if (READING.test(id) || READING.test(summary)) return void 0;
    const action = /^\W*(\w+?)s? (?!back\b)(?:(?:the|an?|all) )?(\w+)/.exec(summary)?.slice(1).join(" ") ?? summary;
    const detail = committingName(id.replace(/^\w+Controller_/, "")) ?? committingName(action);
    return detail ? { reason: "unsafe-name", detail } : refuseName([id.match(/^[A-Z]?[a-z]+/)?.[0] ?? ""], "writes-blocked");
  }
  if (method === "DELETE") return void 0;
  return refuseName(
    [id, String(node.summary ?? ""), pathTemplate(path).split("/").at(-1) ?? "", "operation"],
    "writes-possible"
  );
}
async function read(endpoint, fresh, { service, schemas, session, roles, ownerScoped }) {
  const bindings = await session.bindingsFor(endpoint);
  const tried = [];
  for (const binding of spread(bindings)) {
    const sent2 = await session.send(endpoint, binding, fresh);
    tried.push({
      ...sent2,
      isGuess: sent2.isGuess || binding.origin === "listed" && !endpoint.path.replace(/(?:\.json|\/)$/, "").endsWith("}")
    });
    if (!isRefusal(sent2)) break;
  }
  const sent = tried.find((each) => !isRefusal(each)) ?? tried[0];
  const attempt = await checkContract(endpoint, sent, service.documents, schemas);
  attempt.signals.push(...await probeWithoutLogin(endpoint, sent, service));
  if (!ownerScoped.has(endpoint)) return attempt;
  const ownership = await probeOtherRoles(endpoint, roles, service);
  return {
    signals: [...attempt.signals, ...ownership.signals],
    refusal: ownership.refusal ?? (isSuccess(sent.reply) ? attempt.refusal : void 0)
  };
}
async function write(endpoint, fresh, { service, schemas, session }) {
  const isCreation = service.creates(endpoint);
  if (!isCreation && !groupsOf(endpoint.path).length) return gap("write", "it acts on no record of this run");
  const binding = endpoint.method === "DELETE" ? await session.freshBindingFor(endpoint) : (await session.bindingsFor(endpoint))[0];
  const isOurs = binding?.origin === "created" || isCreation && binding?.origin !== "guessed";
  if (!binding || !isOurs) return gap("write", "this run could not create a record for it");
  return checkContract(endpoint, await session.send(endpoint, binding, fresh), service.documents, schemas);
}
function spread(bindings) {
  return [.../* @__PURE__ */ new Set([...bindings.slice(0, IDS_TRIED - 1), ...bindings.slice(-1)])];
}

// src/drivers/api/openapi/validate-value.ts
var MIN_STEPS_TO_CACHE = 100;
function anyOn(chain, test) {
  return !!chain && (!!test(chain.parsed) || anyOn(chain.outer, test));
}
function withSortedKeys(_key, value) {
  return isRecord(value) ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => a < b ? -1 : 1)) : value;
}
var BodyValidator = class {
  constructor(spec) {
    this.spec = spec;
  }
  spec;
  cache = /* @__PURE__ */ new Map();
  steps = 0;
  violations(parsed, value) {
    if (typeof value !== "object") return this.check(parsed, value);
    const known = this.cache.get(value);
    const before = this.steps;
    const found = known?.get(parsed) ?? this.check(parsed, value);
    if (this.steps - before > MIN_STEPS_TO_CACHE) this.cache.set(value, (known ?? /* @__PURE__ */ new Map()).set(parsed, found));
    return found;
  }
  /** `seen` gathers the fields that some schema describes, for `unevaluatedProperties`. */
  check(parsed, value, outer, seen) {
    this.steps++;
    if (value === null && parsed.isNullable) return NONE;
    if (outer && anyOn(outer, (each) => each === parsed)) return NONE;
    const { name, unevaluated } = parsed;
    const chain = { parsed, outer };
    const own = unevaluated ? /* @__PURE__ */ new Set() : seen;
    let found = this.combined(chain, value, own);
    parsed.validate ??= this.spec.validators(parsed.rules);
    if (!parsed.validate(value)) {
      for (const { message = "", keyword } of parsed.validate.errors ?? [])
        found = joined(found, broken(message, name, { isType: keyword === "type" }));
    }
    if (typeof value !== "object" || value === null) return found;
    if (Array.isArray(value)) return joined(found, this.items(parsed, value));
    const record = value;
    found = joined(found, this.fields(chain, record, own));
    if (!unevaluated) return found;
    for (const key of Object.keys(record)) {
      if (!own?.has(key)) found = joined(found, this.extra(parsed, unevaluated, key, record[key]));
      seen?.add(key);
    }
    return found;
  }
  /** The other schemas that hold for the same value. */
  combined(chain, value, seen) {
    const { parsed } = chain;
    const { not, condition } = parsed;
    let found = parsed.isReference ? this.check(this.spec.parsedSchemas.referredBy(parsed), value, chain, seen) : NONE;
    for (const part of parsed.allOf) found = joined(found, this.check(part, value, chain, seen));
    for (const choices of parsed.choices) found = joined(found, this.choose(chain, choices, value, seen));
    for (const [key, part] of parsed.dependents)
      if (isRecord(value) && Object.hasOwn(value, key)) found = joined(found, this.check(part, value, chain, seen));
    if (not && !this.check(not, value, chain).length) found = joined(found, broken("must NOT be valid", parsed.name));
    const next = condition && (this.attempt(condition.test, value, chain, seen).length ? condition.unmet : condition.met);
    return next ? joined(found, this.check(next, value, chain, seen)) : found;
  }
  /** A schema that the value may fail. If it does, that schema describes none of its fields. */
  attempt(parsed, value, chain, seen) {
    const own = seen && /* @__PURE__ */ new Set();
    const found = this.check(parsed, value, chain, own);
    if (own && !found.length) for (const key of own) seen.add(key);
    return found;
  }
  /** Authors write oneOf for alternatives that overlap, so a body that matches two is no fault of the server's. */
  choose(chain, choices, value, seen) {
    const named = namedChoice(chain.parsed, choices, value);
    if (named) return this.check(named, value, chain, seen);
    const failed = [];
    for (const choice of choices) {
      const found = this.attempt(choice, value, chain, seen);
      if (found.length) failed.push(found);
      else if (!seen) return NONE;
    }
    if (failed.length < choices.length) return NONE;
    const near = failed.filter((found) => !found.some(({ isType }) => isType));
    const notNull = failed.filter((found) => found[0]?.rule !== "must be null");
    return (near.length ? near : notNull.length ? notNull : failed).reduce(joined);
  }
  fields(chain, record, seen) {
    const { documents, cannotSayNull } = this.spec;
    const { name, rules, required, properties, patterns, additional, propertyNames } = chain.parsed;
    let found = NONE;
    for (const key of required) {
      if (Object.hasOwn(record, key) || anyOn(chain, ({ written }) => propertyOf(documents, written, key)?.writeOnly))
        continue;
      found = joined(found, broken(`must have required property '${key}'`, name, { field: "" }));
    }
    for (const [key, parsed] of properties) {
      if (!Object.hasOwn(record, key)) continue;
      seen?.add(key);
      const value = record[key];
      if (value === null && cannotSayNull && !anyOn(chain, (each) => each.required.includes(key))) continue;
      found = joined(found, under(key, this.violations(parsed, value)));
    }
    if (!patterns.length && !additional && !propertyNames) return found;
    for (const [key, value] of Object.entries(record)) {
      if (propertyNames && this.check(propertyNames, key).length)
        found = joined(found, broken("property name must be valid", name));
      const parsedSchemas = patterns.filter(([pattern]) => pattern.test(key)).map(([, parsed]) => parsed);
      if (additional && !parsedSchemas.length && !Object.hasOwn(rules.properties ?? {}, key))
        parsedSchemas.push(additional);
      for (const parsed of parsedSchemas) found = joined(found, this.extra(chain.parsed, parsed, key, value));
      if (parsedSchemas.length) seen?.add(key);
    }
    return found;
  }
  /** A field that the schema does not name. The keys of a map are data, and stay out of the path. */
  extra({ name }, parsed, key, value) {
    if (parsed.written === NEVER) return broken(`must not have '${key}'`, name, { field: "" });
    return under("*", this.violations(parsed, value));
  }
  items({ name, tuple, items, contains, isUnique }, list) {
    let found = NONE;
    for (let index = 0; index < list.length; index++) {
      const parsed = index < tuple.length ? tuple[index] : items;
      if (parsed) found = joined(found, under(index, this.violations(parsed, list[index])));
    }
    if (contains && list.every((item) => this.violations(contains, item).length))
      found = joined(found, broken("must contain at least 1 valid item(s)", name));
    if (isUnique && new Set(list.map((item) => JSON.stringify(item, withSortedKeys))).size < list.length)
      found = joined(found, broken("must NOT have duplicate items", name));
    return found;
  }
};

// src/drivers/api/openapi/schemas.ts
var Schemas = class {
  constructor(documents) {
    this.documents = documents;
  }
  documents;
  spec;
  /** Loads ajv. Call it while the first requests are in flight, to hide its load time. */
  warm() {
    const { documents } = this;
    this.spec ??= import("./ajv-validators-PZEHVKCW.js").then(({ createValidators }) => ({
      documents,
      parsedSchemas: new ParsedSchemas(documents),
      validators: createValidators(),
      cannotSayNull: !!documents.main.root.swagger && !documents.main.text.includes("x-nullable")
    }));
    return this.spec;
  }
  /** Where a body breaks a schema. Throws if it reaches a part of the schema that is broken. */
  async violations(schema, body) {
    const spec = await this.warm();
    return new BodyValidator(spec).violations(spec.parsedSchemas.of(schema), body);
  }
  /** The top-level fields that a body lacks: the check that is left when a schema is broken. */
  missingFields(schema, body) {
    const { required, properties } = this.documents.resolve(schema);
    if (!Array.isArray(required) || !isNode(body)) return [];
    return required.filter((name) => !(name in body) && !properties?.[name]?.writeOnly);
  }
};

// src/drivers/api/openapi/security.ts
var PLACES = ["authorization", "header", "cookie", "query"];
var Security = class {
  constructor(documents, logins) {
    this.documents = documents;
    this.logins = logins;
  }
  documents;
  logins;
  /** Whether an endpoint demands a login, and if so whether it says so itself. */
  demandOf(endpoint) {
    const choices = this.choicesOf(endpoint);
    if (!choices.length || choices.some((schemes) => !schemes.length)) return void 0;
    return endpoint.node.security ? "own" : "inherited";
  }
  /** Whether the spec knows of logins, and demands none for an endpoint. */
  isOpen(endpoint) {
    return Object.keys(this.schemes).length > 0 && !this.demandOf(endpoint);
  }
  secretsFor(endpoint, login) {
    const { logins } = this;
    const choices = this.choicesOf(endpoint).filter((schemes) => schemes.length);
    const filled = choices.map((schemes) => schemes.map((scheme) => this.secretFor(scheme, login)));
    const rank = (secrets) => Math.max(...secrets.map(({ in: place, name }) => PLACES.indexOf(PLACES.includes(name) ? name : place)));
    const [best] = filled.filter((secrets) => secrets.every(Boolean)).sort((a, b) => rank(a) - rank(b));
    return withPreviewSecrets(logins, best ?? (login ? [bearer(login)] : []));
  }
  /** The preview's headers that remain when the operation's own credentials are left out. */
  withoutLogin(endpoint) {
    const names = this.choicesOf(endpoint).flat().map(
      (scheme) => scheme.type !== "apiKey" ? "authorization" : scheme.in === "cookie" ? "cookie" : String(scheme.name).toLowerCase()
    );
    return this.logins.previewSecrets.filter(({ name }) => !names.includes(name));
  }
  get schemes() {
    const { root } = this.documents.main;
    return root.components?.securitySchemes ?? root.securityDefinitions ?? {};
  }
  choicesOf({ node }) {
    const { schemes } = this;
    const choices = node.security ?? this.documents.main.root.security;
    return (Array.isArray(choices) ? choices : []).map(
      (choice) => Object.keys(choice ?? {}).map((name) => ({ id: name, ...this.documents.resolve(schemes[name]) }))
    );
  }
  secretFor(scheme, login) {
    if (scheme.type === "basic" || /^basic$/i.test(scheme.scheme)) {
      if (!login?.token.includes(":")) return void 0;
      return { in: "header", name: "authorization", value: `Basic ${btoa(login.token)}`, shown: `-u "${login.shown}"` };
    }
    if (scheme.type !== "apiKey") return login && bearer(login);
    const key = login?.role ? login : this.logins.key ?? login;
    if (!key) return void 0;
    const { token, shown } = key;
    const name = String(scheme.name);
    if (scheme.in === "query") return { in: "query", name, value: token, shown };
    if (scheme.in === "cookie")
      return {
        in: "header",
        name: "cookie",
        value: `${name}=${token}`,
        shown: `${name.replace(/[^\w.-]/g, "")}=${shown}`
      };
    const isBearer = /^authorization$/i.test(name) && /bearer|jwt|token/i.test(`${scheme.id} ${scheme.description}`);
    return isBearer ? bearer(key) : { in: "header", name: name.toLowerCase(), value: token, shown };
  }
};

// src/drivers/api/openapi/seeds.ts
var PLACES2 = ["path", "query", "header", "cookie"];
var PARTS = [...PLACES2, "headers", "body"];
function endpointNamed(written, endpoints, where) {
  const name = written.trim().replace(/^(\w+)\s+/, (_, method) => `${method.toUpperCase()} `);
  const found = endpoints.find((endpoint) => endpoint.name === name || endpoint.node.operationId === name);
  return found ?? refuse(
    `${where} names ${quote(written)}, which the spec does not have. ${didYouMean(name, endpoints.map((each) => each.name).slice(0, 2e3)).slice(0, 300)}`
  );
}
function checkValues(value, entry, depth = 1) {
  if (Number.isInteger(value) && !Number.isSafeInteger(value))
    refuse(`${entry} has an integer too large to read exactly. Put it in quotes.`);
  if (!isNode(value)) return;
  if (depth > DEEPEST_NESTING) refuse(`${entry} is nested more than ${DEEPEST_NESTING} levels deep.`);
  for (const each of Object.values(value)) checkValues(each, entry, depth + 1);
}
function underSpecNames(values, place, { path, parameters }, entry) {
  const names = place === "path" ? path.match(/(?<=\{)[^}]+/g) ?? [] : parameters.filter((parameter) => parameter.in === place).map(({ name }) => name);
  const pairs = Object.entries(values).map(([written, value]) => {
    const name = names.includes(written) ? written : names.find((each) => each.toLowerCase() === written.toLowerCase());
    if (!name && place === "path")
      refuse(`${entry} gives the path value ${quote(written)}, which ${path} does not have.`);
    return [name ?? written, value];
  });
  return Object.fromEntries(pairs);
}
function seedsOf(content, endpoints, where) {
  if (!isRecord(content))
    return refuse(`${where} must be a JSON object of operations, such as {"GET /orders/{id}": {"path": {"id": 1}}}.`);
  return new Map(
    Object.entries(content).map(([name, seed]) => {
      const isSound = isRecord(seed) && Object.entries(seed).every(([part, values]) => PARTS.includes(part) && (part === "body" || isRecord(values)));
      if (!isSound)
        refuse(`${quote(name)} in ${where} must be an object of "path", "query", "headers", "cookie" and "body".`);
      const entry = `${quote(name)} in ${where}`;
      checkValues(seed, entry);
      const endpoint = endpointNamed(name, endpoints, where);
      const { headers, ...given } = seed;
      if (headers) given.header = { ...headers, ...given.header };
      for (const place of PLACES2) given[place] &&= underSpecNames(given[place], place, endpoint, entry);
      return [endpoint, given];
    })
  );
}
async function readSeeds(path, endpoints) {
  return path ? seedsOf(await readJsonFile(path, "seed file"), endpoints, `The seed file ${path}`) : /* @__PURE__ */ new Map();
}
async function readRoleSeeds(path, endpoints, roles) {
  const content = path ? await readJsonFile(path, "role seed file") : {};
  if (!isRecord(content)) return refuse(`The role seed file ${path} must be a JSON object of roles.`);
  return new Map(
    Object.entries(content).map(([role, seeds]) => {
      if (!roles.includes(role))
        refuse(
          `The role seed file ${path} names the role ${quote(role)}, which has no token in COMBER_API_AUTH_PROFILES.`
        );
      return [role, seedsOf(seeds, endpoints, `The role ${quote(role)} of ${path}`)];
    })
  );
}

// src/drivers/api/openapi/api.ts
var SEARCHING = /\/(?:search|list|filter|query|count|paginate|history)$/;
function baseOf(source, server, apiBase) {
  const own = URL.parse(server, isUrl(source) ? source : "http://spec.invalid");
  if (apiBase) return new URL(apiBase).pathname === "/" ? new URL(apiBase).origin + (own?.pathname ?? "") : apiBase;
  if (isUrl(source) && own?.origin === new URL(source).origin) return own.href;
  throw new ComberError("bad-input", "There is no URL to call. Name the API with --api-base.");
}
async function loadOpenApi(source, settings, logins) {
  const isApiOrigin = (url) => new URL(url).origin === new URL(settings.apiBase ?? url).origin;
  const documents = await Documents.load(
    source,
    (each) => readSource(each, "OpenAPI spec", (url) => isApiOrigin(url) ? usualSecrets(logins) : [])
  );
  const endpoints = endpointsOf(documents, source);
  const base = baseOf(source, serverOf(documents.main.root), settings.apiBase).replace(/\/*(?:\?.*)?$/, "");
  const seeds = await readSeeds(settings.seed, endpoints);
  const roleSeeds = await readRoleSeeds(
    settings.roleSeed,
    endpoints,
    logins.roles.map(({ role }) => role)
  );
  const ownerScoped = new Set(settings.ownerScoped.map((name) => endpointNamed(name, endpoints, '"ownerScoped"')));
  if (ownerScoped.size && logins.roles.length < 2) {
    throw new ComberError("bad-input", '"ownerScoped" needs two roles. Give their tokens in COMBER_API_AUTH_PROFILES.');
  }
  async function operations(client) {
    const refusals = /* @__PURE__ */ new Map();
    const reads = /* @__PURE__ */ new Set();
    for (const endpoint of endpoints) {
      const { method, path, fault } = endpoint;
      const url = base + path.replace(/\{[^}]*\}/g, "1");
      const byGuard = client.outOfScope(url) ?? await client.refusalOf({ method, url, headers: {} });
      const isRead = /^(?:GET|HEAD|OPTIONS)$/.test(method) || method === "POST" && (!settings.allowWrites || SEARCHING.test(pathTemplate(path)));
      const refusal = fault ? { reason: "unreadable", detail: fault } : byGuard ?? refuseOperation(endpoint, isRead);
      refusals.set(endpoint, refusal);
      if (isRead && !refusal) reads.add(endpoint);
    }
    const collections = new Set(endpoints.flatMap(({ path }) => groupsOf(path).map(({ collection }) => collection)));
    const listed = new Set(
      endpoints.filter((endpoint) => givesArray(documents, endpoint)).map(({ path }) => pathTemplate(path))
    );
    const service = {
      base,
      documents,
      client,
      paths: new Paths(
        endpoints.filter((endpoint) => !refusals.get(endpoint)),
        reads
      ),
      security: new Security(documents, logins),
      // Any other POST is an action, such as /orders/{id}/ship or /reindex.
      creates: (endpoint) => {
        const template = pathTemplate(endpoint.path);
        const isCollection = collections.has(template) || listed.has(template) || !!endpoint.node.responses?.[201];
        return settings.allowWrites && endpoint.method === "POST" && !template.endsWith("}") && isCollection;
      }
    };
    const roles = logins.roles.map((login) => new Session(service, login, roleSeeds.get(login.role) ?? /* @__PURE__ */ new Map()));
    const session = new Session(service, logins.main, new Map([...roleSeeds.get(logins.main?.role) ?? [], ...seeds]));
    const context = { service, schemas: new Schemas(documents), session, roles, ownerScoped };
    const attempt = async (endpoint, fresh) => {
      const refusal = refusals.get(endpoint);
      if (refusal) return { signals: [], refusal };
      setImmediate(() => context.schemas.warm());
      try {
        return await (reads.has(endpoint) ? read : write)(endpoint, fresh, context);
      } catch (error) {
        if (error instanceof BrokenSpec) return gap("unreadable", error.message);
        throw error;
      }
    };
    const rank = (endpoint) => (service.creates(endpoint) ? 0 : reads.has(endpoint) ? 10 : 20) + groupsOf(endpoint.path).length;
    const ordered = endpoints.map((endpoint) => ({ endpoint, rank: rank(endpoint) })).sort((a, b) => a.rank - b.rank);
    return ordered.map(({ endpoint }) => ({
      method: endpoint.method,
      path: endpoint.path,
      attempt: (fresh) => attempt(endpoint, fresh)
    }));
  }
  return {
    base,
    files: documents.paths,
    operations,
    locate: async (found) => (await import("./source-lines-2E4VTX5G.js")).locateOperations(documents, found)
  };
}
export {
  loadOpenApi
};
