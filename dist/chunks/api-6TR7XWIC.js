import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  choicesFor,
  ignoredFields,
  isCursor,
  isIdentifying,
  isProse,
  markIn,
  readSource,
  uniqueLike,
  uniqueWord,
  varyRead,
  warningsWithRules,
  whenSettled
} from "./chunk-KGMWH7JL.js";
import {
  WITHOUT_CREDENTIALS,
  fieldsOf,
  hasRecords,
  hasSucceeded,
  keysOf,
  logCall,
  probeRoles,
  recordsIn,
  scalarsOf,
  sendAs,
  shownValue,
  simplify,
  snakeCase,
  stem,
  valueIn
} from "./chunk-J6NURA7E.js";
import "./chunk-4CISZOH5.js";
import "./chunk-RSSB6MUM.js";
import "./chunk-TETWYUGJ.js";
import {
  bearer,
  usualSecrets,
  withPreviewSecrets
} from "./chunk-K6TBPVMK.js";
import {
  NEVER,
  ParsedSchemas,
  namedChoice,
  propertyOf
} from "./chunk-GZTHEYTH.js";
import {
  BrokenSpec,
  Documents,
  isNode,
  keysIn,
  mergeSchema,
  nameIn,
  orUndefined,
  typesOf,
  valuesIn
} from "./chunk-HUUEJNTB.js";
import {
  LOWER_BOUNDS,
  UPPER_BOUNDS
} from "./chunk-PL4KF7QA.js";
import {
  checkReply,
  gap,
  isDown,
  isJson,
  isSuccess,
  joinAttempts,
  jsonOf,
  parseJson,
  signalFor,
  statusOf,
  valuesOf,
  warningFor
} from "./chunk-NVVBFDIY.js";
import {
  MAX_FAULTS,
  succeeded
} from "./chunk-CZAZVC7K.js";
import "./chunk-5MS6ISPB.js";
import "./chunk-UJLCMHMR.js";
import "./chunk-NEH6Z2W2.js";
import "./chunk-HBGLNNVU.js";
import "./chunk-FUMZSYAG.js";
import {
  groupBy
} from "./chunk-NNWGISYU.js";
import {
  pLimit
} from "./chunk-7RJFGLGA.js";
import {
  DEEPEST_NESTING,
  readJsonFile
} from "./chunk-73YYFIZ7.js";
import "./chunk-Q5K6HAXC.js";
import "./chunk-LLITI4LD.js";
import "./chunk-ULGSF627.js";
import {
  committingName
} from "./chunk-OLYSUYUN.js";
import {
  refuseName
} from "./chunk-K4T3QRX4.js";
import "./chunk-BN7CZKZ3.js";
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
import {
  stableHash
} from "./chunk-K6FXB4PK.js";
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

// src/drivers/api/openapi/endpoints.ts
var METHODS = ["get", "head", "options", "post", "put", "patch", "delete"];
var HEADER_NAME = /^[\w!#$%&'*+.^`|~-]+$/;
var SPANNING = /\{(?:\+([\w.]+)|([\w.]+)[+*]|([\w.]+)=[^}]*)\}/g;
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
  const endpoints = Object.entries(items ?? {}).flatMap(([writtenPath, written]) => {
    if (!writtenPath.startsWith("/")) return [];
    const path = writtenPath.replace(/(?<=\/):(\w+)\??/g, "{$1}").replace(SPANNING, (_, plus, star, named) => `{${plus ?? star ?? named}}`);
    const endpoint = (method, node) => ({
      name: `${method} ${path}`,
      method,
      path,
      writtenPath,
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
          servers: [node.servers, item.servers].find((servers) => Array.isArray(servers) && servers.length),
          parameters: parametersOf(documents, path, writtenPath, [item.parameters, node.parameters])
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
function parametersOf(documents, path, writtenPath, lists) {
  const spanning = [...writtenPath.matchAll(SPANNING)].flatMap((match) => match.slice(1));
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
      description: written.description,
      isDeprecated: written.deprecated === true,
      spansSegments: spanning.includes(written.name) || !!(written.allowReserved || written["x-ms-skip-url-encoding"] || written["x-multi-segment"]) || /\w\\?\//.test(written.schema?.pattern ?? written.pattern ?? ""),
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
  return { content: response.content ?? swagger ?? {}, isExact: !!exact, node: response };
}
function essenceOf(type) {
  return type.replace(/;.*/, "").trim().toLowerCase();
}
function jsonSchemaFor(documents, endpoint, status) {
  const content = Object.entries(responseFor(documents, endpoint, status)?.content ?? {});
  return content.find(([type]) => /json|\*\/\*/.test(type))?.[1]?.schema;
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
function needsFile(documents, endpoint) {
  const types = Object.keys(bodyOf(documents, endpoint));
  const hasFile = endpoint.parameters.some(({ required, schema }) => required && schema.type === "file");
  return hasFile || types.length > 0 && !types.some((type) => /json|x-www-form/.test(type));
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
function parameterNamesIn(path) {
  return groupsOf(path).flatMap(({ names }) => names);
}
function isRecordPath(path) {
  return pathTemplate(path).endsWith("}");
}
function parameterKey({ collection, names }) {
  return `${collection.slice(0, collection.lastIndexOf("}") + 1)} ${names}`;
}
function templateOf({ collection, names }) {
  return collection + "/{}".repeat(names.length);
}
function nounOf(template) {
  return stem(
    template.replace(/\/(?:search|list|all|filter|query)$/, "").split("/").at(-1) ?? ""
  );
}
var Paths = class {
  /** `reads` are the endpoints that may be called to harvest. */
  constructor(endpoints, reads, all = endpoints) {
    this.reads = reads;
    this.topPosts = groupBy(
      endpoints,
      ({ method, path }) => method === "POST" && !path.includes("{") ? [nounOf(pathTemplate(path))] : []
    );
    this.templates = new Set(all.map(({ path }) => pathTemplate(path)));
    for (const endpoint of endpoints) {
      const template = pathTemplate(endpoint.path);
      const last = groupsOf(endpoint.path).at(-1);
      if (last && isRecordPath(endpoint.path))
        this.items.set(last.collection, [...this.itemsAt(last.collection), endpoint]);
      this.byTemplate.set(`${reads.has(endpoint) ? "READ" : endpoint.method} ${template}`, endpoint);
      for (const group of groupsOf(endpoint.path)) {
        const key = parameterKey(group);
        this.collectionsByParameter.set(key, (this.collectionsByParameter.get(key) ?? /* @__PURE__ */ new Set()).add(group.collection));
      }
      if (!reads.has(endpoint) || template.includes("{")) continue;
      this.topLists.set(nounOf(template), [...this.topLists.get(nounOf(template)) ?? [], endpoint]);
    }
  }
  reads;
  templates;
  byTemplate = /* @__PURE__ */ new Map();
  /** The collections whose items have a parameter, by its name and the parents before it. */
  collectionsByParameter = /* @__PURE__ */ new Map();
  /** The operations on one record, by its collection. */
  items = /* @__PURE__ */ new Map();
  topPosts;
  topLists = /* @__PURE__ */ new Map();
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
  isRead(endpoint) {
    return this.reads.has(endpoint);
  }
  /** Whether any operation has this path, refused or not. */
  has(template) {
    return this.templates.has(template);
  }
  readerAt(template) {
    return this.byTemplate.get(`READ ${template}`);
  }
  itemsAt(collection) {
    return this.items.get(collection) ?? [];
  }
  /** The operations on one record elsewhere, as /repos/{owner}/{repo} is for what POST /user/repos creates. */
  itemsNamed(collection) {
    const alike = [...this.items].filter(([other]) => !other.includes("{") && nounOf(other) === nounOf(collection));
    return alike.flatMap(([, endpoints]) => endpoints);
  }
  /** The POST at a collection, and then those that are named for it, as /user/repos is for /repos/{owner}/{repo}. */
  creatorsFor(collection) {
    const named = collection.includes("{") ? [] : this.topPosts.get(nounOf(collection)) ?? [];
    return [this.byTemplate.get(`POST ${collection}`) ?? [], named].flat();
  }
};

// src/drivers/api/openapi/contract.ts
function contentOf(content, { schemas }) {
  return Object.entries(content).map(([type, media]) => [essenceOf(type), schemas.indexOf(media?.schema)]);
}
function parametersOf2({ parameters, path }, { schemas }) {
  const inPath2 = parameterNamesIn(path);
  return parameters.filter(
    (parameter) => /^(?:query|header|cookie)$/.test(parameter.in) || parameter.in === "path" && inPath2.includes(parameter.name)
  ).map(({ name, in: place, schema, required, isDeprecated }) => ({
    name: `${place} ${place === "path" ? inPath2.indexOf(name) + 1 : place === "header" ? name.toLowerCase() : name}`,
    schema: schemas.indexOf(schema),
    isRequired: required || void 0,
    isDeprecated: isDeprecated || void 0
  }));
}
function responsesOf(endpoint, spec) {
  const { documents, schemas } = spec;
  const all = Object.keys(documents.resolve(endpoint.node.responses) ?? {});
  const successes = all.filter((status) => /^2(?:\d\d|XX)$/i.test(status));
  return (successes.length ? successes : all.filter((status) => status === "default")).flatMap((status) => {
    const response = responseFor(documents, endpoint, Number(status) || 299);
    if (!response) return [];
    const headers = Object.entries(response.node.headers ?? {}).map(([name, written]) => {
      const header = documents.resolve(written) ?? {};
      return {
        name: name.toLowerCase(),
        schema: schemas.indexOf(header.schema),
        isRequired: header.required === true || void 0
      };
    });
    return {
      status: status.replace("xx", "XX"),
      content: contentOf(response.content, spec),
      headers: headers.length ? headers : void 0
    };
  });
}
function operationOf(endpoint, spec) {
  const { method, path, node, parameters, fault } = endpoint;
  const described = orUndefined(() => {
    const content = contentOf(bodyOf(spec.documents, endpoint), spec);
    const body = spec.documents.resolve(node.requestBody);
    const isRequired = isNode(body) ? body.required === true : parameters.some((each) => /^(?:body|formData)$/.test(each.in) && each.required);
    return {
      parameters: parametersOf2(endpoint, spec),
      body: content.length ? { content, isRequired: isRequired || void 0 } : void 0,
      responses: responsesOf(endpoint, spec),
      security: spec.security.waysOf(endpoint)
    };
  });
  return {
    method,
    path,
    isDeprecated: node.deprecated === true || void 0,
    ...!fault && described || { isUnreadable: true, parameters: [], responses: [], security: [] }
  };
}
function contractOf(endpoints, spec) {
  return { kind: "openapi", operations: endpoints.map((each) => operationOf(each, spec)), schemas: spec.schemas.list };
}

// src/drivers/api/openapi/contract-schemas.ts
var OTHER_RULES = [
  "multipleOf",
  "uniqueItems",
  "not",
  "if",
  "then",
  "else",
  "contains",
  "minContains",
  "maxContains",
  "prefixItems",
  "patternProperties",
  "propertyNames",
  "dependentRequired",
  "dependentSchemas",
  "unevaluatedItems",
  "unevaluatedProperties",
  "contentMediaType",
  "contentEncoding",
  "contentSchema"
];
var PROSE = /^(?:description|title|summary|examples?|deprecated|x-.*)$/;
var BOUNDS = [...LOWER_BOUNDS, ...UPPER_BOUNDS];
var ANY = {};
function hashOf(value) {
  return value === void 0 ? void 0 : stableHash(JSON.stringify(value, (key, each) => PROSE.test(key) ? void 0 : each));
}
function boundsOf(rules) {
  const entries = BOUNDS.flatMap((bound) => {
    if (typeof rules[bound] !== "number") return [];
    const exclusive = `exclusive${bound.replace(/^m/, "M")}`;
    return [[rules[exclusive] === true ? exclusive : bound, rules[bound]]];
  });
  return entries.length ? Object.fromEntries(entries) : void 0;
}
var ContractSchemas = class {
  constructor(documents, redact) {
    this.documents = documents;
    this.redact = redact;
  }
  documents;
  redact;
  list = [];
  /** What each was made from. */
  sources = [];
  /** By their node, and equal simple ones by their JSON. */
  indexes = /* @__PURE__ */ new Map();
  unfinished = [];
  indexOf(written) {
    const index = this.add(written);
    for (let next = this.unfinished.pop(); next; next = this.unfinished.pop()) this.finish(...next);
    return index;
  }
  add(written) {
    const node = isNode(written) ? written : ANY;
    const isBare = typeof node.$ref === "string" && Object.keys(node).every((key2) => key2 === "$ref" || PROSE.test(key2));
    const key = isBare && orUndefined(() => this.documents.target(node)) || node;
    const known = this.indexes.get(key);
    if (known !== void 0) return known;
    const merged = mergeSchema(this.documents, node);
    const { name, rules, fields, choices, isNullable } = merged;
    const types = typesOf(merged);
    const others = OTHER_RULES.filter((rule) => rules[rule] !== void 0).map((rule) => [rule, rules[rule]]);
    const schema = {
      name: isBare ? nameIn(node.$ref) : name,
      types: types.length ? types : void 0,
      isNullable: isNullable || void 0,
      values: valuesIn(rules)?.map((value) => this.redact(JSON.stringify(value))),
      default: hashOf(rules.default),
      format: typeof rules.format === "string" ? rules.format : void 0,
      pattern: hashOf(rules.pattern),
      bounds: boundsOf(rules),
      isClosed: rules.additionalProperties === false || void 0,
      otherRules: others.length ? hashOf(others) : void 0
    };
    const isSimple = !fields.size && !choices.length && !isNode(rules.items) && !isNode(rules.additionalProperties);
    const text = isSimple ? JSON.stringify(schema) : void 0;
    let index = text === void 0 ? void 0 : this.indexes.get(text);
    if (index === void 0) {
      index = this.list.push(schema) - 1;
      this.sources.push(node);
      if (text === void 0) this.unfinished.push([schema, merged]);
      else this.indexes.set(text, index);
    }
    this.indexes.set(key, index);
    return index;
  }
  finish(schema, { rules, fields, required, choices }) {
    const fieldOf = ([name, { schema: written, owner }]) => {
      const flags = typeof written.$ref === "string" ? { ...orUndefined(() => this.documents.resolve(written)), ...written } : written;
      return {
        name,
        schema: this.add(written),
        isRequired: required.has(name) || void 0,
        isDeprecated: flags.deprecated === true || void 0,
        only: flags.readOnly === true ? "response" : flags.writeOnly === true ? "request" : void 0,
        owner: owner === schema.name ? void 0 : owner
      };
    };
    const items = [rules.items, rules.additionalProperties].find((each) => isNode(each) && !Array.isArray(each));
    if (fields.size) schema.fields = [...fields].map(fieldOf);
    if (items) schema.items = this.add(items);
    if (choices.length) schema.choices = choices.map((choice) => this.add(choice));
  }
};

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
var NO_VALUES = { values: [], origin: "seeded" };
function withoutCollection(value, collection) {
  const start = `${collection.slice(collection.lastIndexOf("/"))}/`;
  const path = `/${value}`.replace(/\/$/, "");
  const at = typeof value === "string" && start.length > 2 ? path.lastIndexOf(start) : -1;
  return at < 0 ? value : path.slice(at + start.length);
}
function bindingOf(documents, endpoint, { names, collection }, parent, record, origin) {
  const values = names.map((name, index) => {
    const parameter = pathParameter(endpoint, name);
    const value = valueIn(record, name, { isOwn: index === names.length - 1, isNumeric: isNumeric(parameter) });
    return parameter.spansSegments ? value : withoutCollection(value, collection);
  });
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
function alternativesTo(binding, endpoint) {
  const { values, record } = binding;
  const last = String(values.at(-1));
  const parameter = pathParameter(endpoint, groupsOf(endpoint.path).at(-1)?.names.at(-1));
  const keys = keysOf(record).filter(
    (key) => String(key) !== last && (!isNumeric(parameter) || /^\d+$/.test(String(key)))
  );
  return [
    ...values.some((value) => String(value).includes("/")) ? [{ ...binding, keepsSlashes: true }] : [],
    ...keys.filter((key) => !/^\.{1,2}$/.test(String(key))).map((key) => ({ ...binding, values: values.with(-1, key) }))
  ];
}
function isCertain({ values, record }, endpoint) {
  const name = simplify(groupsOf(endpoint.path).at(-1)?.names.at(-1) ?? "");
  if (values.some((value) => String(value).includes("/"))) return false;
  const fields = Object.entries(isRecord(record) ? record : {}).filter(([, value]) => value === values.at(-1));
  return fields.some(([field]) => simplify(field) === name || simplify(field) === "id" && name.endsWith("id"));
}
function pathParameter({ parameters }, name) {
  return parameters.find((parameter) => parameter.in === "path" && parameter.name === name);
}
function isNumeric({ schema }) {
  return [schema.type].flat().some((type) => type === "integer" || type === "number");
}

// src/drivers/api/openapi/create-record.ts
function isGone({ reply }) {
  return statusOf(reply) === 404 || statusOf(reply) === 410;
}
var Creation = class {
  constructor(session, creator, parent, sent) {
    this.session = session;
    this.creator = creator;
    this.parent = parent;
    this.sent = sent;
    const { reply, call } = sent;
    if (!isSuccess(reply)) return;
    const { status, text, location } = reply.answer;
    const { created } = session.service;
    const mark = markIn(call.body);
    if (status === 201 || mark && text.includes(mark))
      this.records = [...this.recordsOf(sent), location && percentDecode(location.split("/").at(-1) ?? "")];
    const item = this.itemFor("GET") ?? this.itemFor("DELETE");
    const name = item ? session.shownPath(item.endpoint, item.binding) : `POST ${session.shownPath(creator, parent)}`;
    if (this.records.length) this.tracked = created.add({ name, remove: () => this.remove() });
    else created.keep(name, "the answer did not show that the record is new");
  }
  session;
  creator;
  parent;
  sent;
  tracked;
  /** What may name the record, best first. Empty unless the response shows it to be new. */
  records = [];
  bindingFor(endpoint, group = groupsOf(endpoint.path).at(-1), parent = this.parent) {
    const { documents } = this.session.service;
    return this.records.map((record) => bindingOf(documents, endpoint, group, parent, record, "created")).find(Boolean);
  }
  /** The operation with this method on the record, in its own collection or else in one of the same name. */
  itemFor(method) {
    const { paths } = this.session.service;
    const collection = pathTemplate(this.creator.path);
    const own = paths.itemsAt(collection).find((each) => each.method === method);
    const endpoint = own ?? paths.itemsNamed(collection).find((each) => each.method === method);
    const binding = endpoint && this.bindingFor(endpoint, void 0, own ? this.parent : NO_VALUES);
    return binding && { endpoint, binding, isElsewhere: !own };
  }
  async read() {
    const item = this.itemFor("GET");
    return item && this.session.send(item.endpoint, item.binding, { fresh: true });
  }
  /** Whether the record is in a collection. One that was created elsewhere must read there with this run's mark. */
  async isIn(collection) {
    if (pathTemplate(this.creator.path) === collection) return true;
    if (groupsOf(this.itemFor("GET")?.endpoint.path ?? "").at(-1)?.collection !== collection) return false;
    const reply = (await this.read())?.reply;
    const mark = markIn(this.sent.call.body);
    return !!reply && !!mark && isSuccess(reply) && reply.answer.text.includes(mark);
  }
  /** The URL may take another of the record's numbers than Comber chose, and so name an older record. */
  isOther(reading) {
    if (!reading || !isSuccess(reading.reply)) return false;
    const [made, read2] = [this.sent, reading].map(({ reply }) => scalarsOf(valuesOf(reply), 1));
    return ["id", "uuid", "number"].some(
      (key) => made?.has(key) && read2?.has(key) && String(made.get(key)) !== String(read2.get(key))
    );
  }
  /** An update may have changed the name by which the record is found. */
  noteUpdate(update) {
    const mark = markIn(update.call.body);
    const item = this.itemFor("GET") ?? this.itemFor("DELETE");
    const held = this.records;
    if (!mark || !item || !isSuccess(update.reply)) return;
    this.records = this.recordsOf(update);
    if (!String(this.itemFor(item.endpoint.method)?.binding.values.at(-1)).includes(mark)) this.records = held;
  }
  noteRemoval() {
    if (this.tracked) this.tracked.isRemoved = true;
  }
  /** An envelope such as `{ "article": … }` has one object in it. */
  recordsOf({ reply }) {
    const body = valuesOf(reply);
    const inner = isRecord(body) ? Object.values(body) : [];
    return [
      body,
      isRecord(body) && body.data,
      inner.length === 1 && inner[0],
      Array.isArray(body) && body.length === 1 && recordsIn(body)[0]
    ].filter(isRecord);
  }
  async remove() {
    const item = this.itemFor("DELETE");
    if (!item) return "no operation that Comber may use deletes it";
    const before = await this.read();
    const isOurs = before && isSuccess(before.reply) && !!markIn(before.reply.answer.text);
    if (item.isElsewhere && !isOurs || this.isOther(before)) return "it could not be told from other records";
    const sent = await this.session.send(item.endpoint, item.binding, { fresh: true });
    if (isGone(sent) && !isOurs) return void 0;
    if (!isSuccess(sent.reply))
      return `${item.endpoint.name} ${statusOf(sent.reply) ? `answered ${statusOf(sent.reply)}` : "was not answered"}`;
    const isKept = statusOf(sent.reply) !== 202 && isUnchanged(before, await this.read());
    return isKept ? `it is still there after ${item.endpoint.name}` : void 0;
  }
};
function isUnchanged(before, after) {
  return !!before && !!after && isSuccess(before.reply) && isSuccess(after.reply) && before.reply.answer.text === after.reply.answer.text;
}
async function createRecord(session, creator, parent, changeBody) {
  return new Creation(session, creator, parent, await session.send(creator, parent, { fresh: true, changeBody }));
}

// src/drivers/api/openapi/links.ts
var Links = class {
  byRecord = /* @__PURE__ */ new Map();
  byTarget = /* @__PURE__ */ new Map();
  /** `sources` are the endpoints that may be called for their links. */
  constructor(documents, endpoints, sources) {
    const byId = new Map(endpoints.map((endpoint) => [endpoint.node.operationId, endpoint]));
    const targetOf = ({ operationId, operationRef }) => {
      if (typeof operationRef !== "string") return operationId === void 0 ? void 0 : byId.get(operationId);
      const [, path, method] = keysIn(percentDecode(operationRef.replace(/^[^#]*#/, "")));
      return endpoints.find((each) => each.writtenPath === path && each.method === method?.toUpperCase());
    };
    const within = (node) => Object.values(orUndefined(() => documents.resolve(node)) ?? {}).map((each) => orUndefined(() => documents.resolve(each))).filter(isNode);
    for (const source of sources) {
      for (const link of within(source.node.responses).flatMap(
        (response) => within(response.links ?? response["x-links"])
      )) {
        const target = targetOf(link);
        if (target && isNode(link.parameters)) this.add({ source, target, parameters: link.parameters });
      }
    }
  }
  /** The links to any operation on the record that a group names. */
  into(group) {
    return this.byRecord.get(templateOf(group)) ?? [];
  }
  /** The links to an operation whose path has no parameter. */
  to(endpoint) {
    return this.byTarget.get(endpoint) ?? [];
  }
  add(link) {
    const group = groupsOf(link.target.path).at(-1);
    if (!group) this.byTarget.set(link.target, [...this.to(link.target), link]);
    else if (!this.needs(link.source, templateOf(group)))
      this.byRecord.set(templateOf(group), [...this.into(group), link]);
  }
  /** Links in a circle would wait for each other's ids. */
  needs(source, template) {
    const reached = /* @__PURE__ */ new Set([source]);
    for (const { path } of reached) {
      for (const group of groupsOf(path)) {
        if (templateOf(group) === template) return true;
        for (const link of this.into(group)) reached.add(link.source);
      }
    }
    return false;
  }
};
function follow({ source, target, parameters }, asked, { call, reply }) {
  if (!isSuccess(reply)) return void 0;
  const inPath2 = (name) => asked.values[parameterNamesIn(source.path).indexOf(name)];
  function evaluate(expression) {
    if (typeof expression !== "string") return expression;
    const [, from, name = ""] = /^\$(response\.body#|response\.header\.|request\.path\.|request\.query\.)(.*)/.exec(expression) ?? [];
    if (from === "response.body#")
      return keysIn(name).reduce((value, key) => isNode(value) ? value[key] : void 0, valuesOf(reply));
    if (from === "response.header.") return isSuccess(reply) ? reply.answer.headers?.[name.toLowerCase()] : void 0;
    if (from === "request.path.") return inPath2(name);
    if (from) return new URL(call.url).searchParams.get(name);
    return expression.startsWith("$") ? void 0 : expression.replace(/\{(\$[^}]+)\}/g, (_, inner) => String(evaluate(inner)));
  }
  const given = Object.entries(parameters).map(
    ([name, each]) => [name.replace(/^(?:path|query|header|cookie)\./, ""), evaluate(each)]
  );
  const others = Object.fromEntries(given.filter(([, value]) => /^(?:string|number|boolean)$/.test(typeof value)));
  const values = parameterNamesIn(target.path).map((name) => others[name] ?? inPath2(name));
  if (values.some((value) => value === void 0 || /^\.{0,2}$/.test(String(value)))) return void 0;
  return { values, origin: asked.origin === "guessed" ? "guessed" : "linked", others };
}

// src/drivers/api/openapi/id-finder.ts
var MAX_PARENTS = 4;
var LONGEST_ID = 100;
function toShared({ list, record, ...binding }, index) {
  if (index >= MAX_PARENTS) return binding;
  const scalars = [...scalarsOf(record, 0)].filter(([, value]) => String(value).length <= LONGEST_ID);
  return {
    ...binding,
    record: Object.fromEntries(scalars),
    list: list && [pathTemplate(list[0].path), list[1].values]
  };
}
function childrenIn(record, noun, depth = 1) {
  if (!isRecord(record)) return [];
  const named = Object.entries(record).find(([name]) => stem(simplify(name).replace(/ids$/, "")) === noun)?.[1];
  const children = recordsIn(named);
  return children.length || !depth ? children : Object.values(record).flatMap((value) => childrenIn(value, noun, 0));
}
var IdFinder = class {
  constructor(session, otherRoutes, shared) {
    this.session = session;
    this.otherRoutes = otherRoutes;
    this.shared = shared;
  }
  session;
  otherRoutes;
  shared;
  bindings = /* @__PURE__ */ new Map();
  creations = /* @__PURE__ */ new Map();
  /** The ways to fill an endpoint's path, best first. There is always one. */
  async bindingsFor(endpoint) {
    const groups = groupsOf(endpoint.path);
    const seeded = parameterNamesIn(endpoint.path).map((name) => this.session.seeds.get(endpoint)?.path?.[name]);
    if (!seeded.includes(void 0)) return [{ values: seeded, origin: "seeded" }];
    return this.bind(endpoint, groups, seeded);
  }
  /** As `bindingsFor`, with the query that a link gives to an operation without path parameters. */
  async linkedBindingsFor(endpoint) {
    const linked = await this.followLinks(this.session.service.links.to(endpoint), endpoint);
    return linked.length ? linked : this.bindingsFor(endpoint);
  }
  /** The one record in a collection that all of the run's reads share. */
  sharedCreation(creator, parent) {
    const key = JSON.stringify([creator.name, parent.values]);
    const creation = this.creations.get(key) ?? createRecord(this.session, creator, parent);
    this.creations.set(key, creation);
    return creation;
  }
  /** Creates a record for the last path parameter, for an operation that changes or deletes it. */
  async freshCreationFor(endpoint) {
    const groups = groupsOf(endpoint.path);
    const [parent = NO_VALUES] = await this.bind(endpoint, groups.slice(0, -1), []);
    return this.createIn(groups.at(-1), parent, (creator) => createRecord(this.session, creator, parent));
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
  listAt([template, values]) {
    const list = this.session.service.paths.readerAt(template);
    return list && [list, { values, origin: "listed" }];
  }
  async createIn({ collection }, parent, create2) {
    const { paths, creates } = this.session.service;
    const creator = parent.origin === "guessed" ? void 0 : paths.creatorsFor(collection).find(creates);
    const creation = creator && await create2(creator);
    return await creation?.isIn(collection) ? creation : void 0;
  }
  async bind(endpoint, groups, seeded) {
    const group = groups.at(-1);
    if (!group) return [NO_VALUES];
    const count = groups.flatMap(({ names }) => names).length;
    const own = seeded.slice(0, count);
    if (own.length === count && !own.includes(void 0)) return [{ values: own, origin: "seeded" }];
    const key = JSON.stringify([group, own.some((value) => value !== void 0) && own]);
    const parents = () => this.bind(endpoint, groups.slice(0, -1), seeded);
    const harvest = async () => {
      const sharedKey = `${this.session.login?.role} ${key}`;
      const known = this.shared?.get(sharedKey);
      if (known) return known.map(({ list, ...binding }) => ({ ...binding, list: list && this.listAt(list) }));
      const found2 = await this.harvest(endpoint, groups, await parents());
      this.shared?.set(sharedKey, () => found2.map(toShared));
      return found2;
    };
    const harvested = this.bindings.get(key) ?? harvest();
    this.bindings.set(key, harvested);
    const found = await harvested;
    const all = found.length ? found : (await parents()).slice(0, MAX_PARENTS).map((parent) => this.guess(endpoint, group, parent));
    return all.map(
      (binding) => binding.values.every((value, index) => (seeded[index] ?? value) === value) ? binding : {
        values: binding.values.map((value, index) => seeded[index] ?? value),
        origin: binding.origin === "guessed" ? "guessed" : "related"
      }
    );
  }
  guess(endpoint, group, parent) {
    const { service, seeds } = this.session;
    const guessed = guess(service.documents, endpoint, group, parent);
    const values = group.names.map((name, index) => {
      const given = this.otherRoutes.givenValue(group, name, seeds);
      const { example, schema } = pathParameter(endpoint, name);
      const hasOwn = (example ?? schema.example ?? schema.enum) !== void 0;
      return given && (given.isSeeded || !hasOwn) ? given.value : guessed.values[parent.values.length + index];
    });
    return { ...guessed, values: [...parent.values, ...values] };
  }
  async harvest(endpoint, groups, parents) {
    const group = groups.at(-1);
    const [first = NO_VALUES] = parents;
    const creation = await this.createIn(group, first, (creator) => this.sharedCreation(creator, first));
    const created = creation?.bindingFor(endpoint, group);
    const linked = await this.followLinks(this.session.service.links.into(group), endpoint);
    const held = [...created ? [created] : [], ...linked];
    return [...held, ...await this.findInRecords(endpoint, groups, parents.slice(0, MAX_PARENTS), held.length > 0)];
  }
  /** `hasOne`: an id is known already, so only the collection's own list is worth a request. */
  async findInRecords(endpoint, groups, parents, hasOne) {
    const { session } = this;
    const { paths, documents } = session.service;
    const group = groups.at(-1);
    const name = group.names.at(-1);
    const [first = NO_VALUES] = parents;
    const options = { waiters: [endpoint] };
    const bindingsIn = (records, parent, origin) => records.filter((record) => !session.service.allowsWrites || !markIn(String([...scalarsOf(record, 0).values()]))).flatMap((record) => bindingOf(documents, endpoint, group, parent, record, origin) ?? []).filter(({ values }) => !paths.has(`${group.collection}/${values.at(-1)}`));
    const listed = (lists, parent, origin, asked = parent) => lists.map(
      (list) => async () => bindingsIn(await session.recordsOf(list, asked, options), parent, origin).map((each) => ({
        ...each,
        list: [list, asked]
      }))
    );
    const read2 = async (reader, asked) => reader && asked.origin !== "guessed" ? valuesOf((await session.send(reader, asked, options)).reply) : void 0;
    const inParent = (parent) => async () => {
      const noun = nounOf(group.collection);
      const own2 = childrenIn(parent.record, noun);
      const reader = paths.readerAt(templateOf(groups.at(-2)));
      return bindingsIn(own2.length ? own2 : childrenIn(await read2(reader, parent), noun), parent, "related");
    };
    const inOthers = () => this.otherRoutes.holdersOf(group, name).flatMap(
      ({ endpoint: holder, isOwnList }) => isOwnList ? listed([holder], first, "related", NO_VALUES) : async () => {
        const body = await read2(holder, NO_VALUES);
        const fields = [body, ...recordsIn(body)].flatMap((record) => [...scalarsOf(record)]);
        const values = new Set(
          fields.filter(([field]) => simplify(field) === simplify(name)).map(([, value]) => value)
        );
        return bindingsIn([...values], first, "related");
      }
    );
    const { spansSegments, schema } = pathParameter(endpoint, name);
    const collection = spansSegments && /[=^](\w+)\\?\//.exec(`${endpoint.writtenPath} ${schema.pattern}`)?.[1];
    const named = [group.collection, name, collection || []].flat().flatMap((each) => paths.listsNamed(each));
    const own = paths.listsAt(group.collection);
    const sources = [() => parents.flatMap((parent) => listed(own, parent, "listed"))];
    if (!hasOne && groups.length > 1) sources.push(() => parents.map(inParent));
    if (!hasOne && !(own.length && first.values.length)) {
      sources.push(() => parents.flatMap((parent) => listed(paths.listsBeside(group), parent, "related")));
      sources.push(() => listed(named, first, "related", NO_VALUES), inOthers);
    }
    for (const source of sources) {
      for (const find of source()) {
        const found = await find();
        if (found.length) return found;
      }
    }
    return [];
  }
  async followLinks(links, waiter) {
    for (const link of links) {
      const { source } = link;
      const [asked = NO_VALUES] = await this.bindingsFor(source);
      const isRead = this.session.service.paths.isRead(source);
      if (!isRead && asked.origin === "guessed") continue;
      const sent = isRead ? await this.session.send(source, asked, { waiters: [waiter] }) : (await this.sharedCreation(source, asked)).sent;
      const binding = follow(link, asked, sent);
      if (binding) return [binding];
    }
    return [];
  }
};

// src/drivers/api/openapi/other-routes.ts
var GENERIC = /^(?:id|uuid|name|key|slug|code|type|number|index)$/;
var MAX_HOLDERS = 3;
function keyOf(group, name) {
  return GENERIC.test(simplify(name)) ? `${templateOf(group)} ${simplify(name)}` : simplify(name);
}
var OtherRoutes = class {
  constructor(documents, endpoints, paths) {
    this.documents = documents;
    this.endpoints = endpoints;
    this.paths = paths;
  }
  documents;
  endpoints;
  paths;
  uses;
  holders;
  /** A value that the seed file, or else the spec, gives this parameter in another route. */
  givenValue(group, name, seeds) {
    const uses = this.usesOf(group, name);
    const seeded = uses.map((use) => seeds.get(use.endpoint)?.path?.[use.name]).find((value2) => value2 !== void 0);
    const examples = uses.map((use) => pathParameter(use.endpoint, use.name)).map(({ example, schema }) => example ?? schema.example);
    const value = seeded ?? examples.find((each) => each !== void 0);
    return value === void 0 ? void 0 : { value, isSeeded: seeded !== void 0 };
  }
  /** Reads that need no id and may hold the parameter: lists of other routes that have it, and answers with such a field. */
  holdersOf(group, name) {
    if (GENERIC.test(simplify(name))) return [];
    const collections = new Set(this.usesOf(group, name).map((use) => use.group.collection));
    const lists = [...collections].filter((each) => !each.includes("{")).flatMap((each) => this.paths.listsAt(each));
    this.holders ??= groupBy(
      this.endpoints.filter((endpoint) => this.paths.isRead(endpoint) && !pathTemplate(endpoint.path).includes("{")),
      (endpoint) => new Set(
        this.fieldsIn(
          orUndefined(() => jsonSchemaFor(this.documents, endpoint, 200)),
          2
        )
      )
    );
    return [
      ...lists.map((endpoint) => ({ endpoint, isOwnList: true })),
      ...(this.holders.get(simplify(name)) ?? []).map((endpoint) => ({ endpoint, isOwnList: false }))
    ].slice(0, MAX_HOLDERS);
  }
  usesOf(group, name) {
    this.uses ??= groupBy(
      this.endpoints.filter(({ fault }) => !fault).flatMap(
        (endpoint) => groupsOf(endpoint.path).flatMap((group2) => group2.names.map((name2) => ({ endpoint, group: group2, name: name2 })))
      ),
      (use) => [keyOf(use.group, use.name)]
    );
    return this.uses.get(keyOf(group, name)) ?? [];
  }
  fieldsIn(written, depth) {
    if (!written || !depth) return [];
    const { rules, fields } = mergeSchema(this.documents, written);
    const own = rules.items ? mergeSchema(this.documents, rules.items).fields : fields;
    return [...own].flatMap(([name, { schema }]) => [simplify(name), ...this.fieldsIn(schema, depth - 1)]);
  }
};

// src/drivers/api/openapi/phases.ts
var Phases = class {
  running = /* @__PURE__ */ new Map();
  /** Waits only for the work of earlier phases that has begun, so a cap or a shard cannot leave it waiting. */
  run(phase, work) {
    const earlier = [...this.running].filter(([, each]) => each < phase).map(([promise2]) => promise2);
    const promise = Promise.allSettled(earlier).then(work);
    this.running.set(promise, phase);
    return promise.finally(() => this.running.delete(promise));
  }
};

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

// src/drivers/api/openapi/session.ts
import { isDeepStrictEqual } from "node:util";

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
function serialise(base, { path, parameters, base: ownBase }, values, keepsSlashes = false) {
  const written = (place) => Object.entries(values[place] ?? {}).map(([name, value]) => {
    const parameter = parameters.find((each) => each.in === place && each.name === name);
    return [parameter ?? { name }, parameter?.isJson ? JSON.stringify(value) : value];
  });
  const segments = new Map(
    written("path").map(([parameter, value]) => {
      const text = inPath(parameter, value);
      const spans = (keepsSlashes || parameter.spansSegments) && !/(?:^|\/)\.{0,2}(?:\/|$)/.test(String(value));
      return [parameter.name, spans ? text.replaceAll("%2F", "/") : text];
    })
  );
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
    url: (ownBase ?? base) + filled + (query && (filled.includes("?") ? "&" : "?")) + query,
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
  const own = isRecordPath(path) ? groupsOf(path).at(-1)?.names.at(-1) : void 0;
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
function requestFor(base, documents, endpoint, { values, body: seededBody, fields, keepsSlashes, word }) {
  const { method } = endpoint;
  const { url, headers } = serialise(base, endpoint, values, keepsSlashes);
  const offered = Object.keys(responseFor(documents, endpoint, 200)?.content ?? {}).filter(
    (type2) => /^[ -~]+$/.test(type2)
  );
  headers.accept ??= offered.find(isJson) ?? offered[0] ?? "*/*";
  const content = method === "GET" || method === "HEAD" ? {} : bodyOf(documents, endpoint);
  const isBodyMadeUp = seededBody === void 0 && Object.keys(content).length > 0;
  const type = Object.keys(content).find((each) => isJson(each) || each.includes("x-www-form"));
  if (!type && seededBody === void 0) return { method, url, headers, isBodyMadeUp };
  const { example, schema = { type: "object" } } = content[type ?? ""] ?? {};
  const smallest = seededBody ?? withOwnIdentity(
    documents,
    endpoint.path,
    { body: example ?? sampleOf(documents, schema, word), schema },
    values.path ?? {},
    word
  );
  const value = fields && isRecord(smallest) ? { ...smallest, ...fields } : smallest;
  headers["content-type"] = type ?? "application/json";
  const body = isJson(headers["content-type"]) ? JSON.stringify(value) : String(new URLSearchParams(value));
  return { method, url, headers, body, isBodyMadeUp };
}

// src/drivers/api/openapi/session.ts
var MAX_RECORDS = 200;
var LONGEST_KEPT = 1024 * 1024;
var RESERVED_HEADERS = /^(?:accept|content-type|authorization)$/i;
var keyOf2 = ({ method, url }) => `${method} ${url}`;
function pathValuesOf({ path }, { values }) {
  return Object.fromEntries(parameterNamesIn(path).map((name, index) => [name, values[index]]));
}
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
  records = /* @__PURE__ */ new Map();
  /** Part of all free text that this run writes, so that names are unique and its records can be recognised. */
  word = uniqueWord();
  writes = 0;
  async send(endpoint, binding, options = {}) {
    const { call, isGuess } = await this.prepare(endpoint, binding, options);
    return { call, isGuess, reply: await this.replyTo(endpoint, call, options.fresh) };
  }
  async recordsOf(list, binding, options) {
    const { call } = await this.prepare(list, binding, options);
    const read2 = (reply) => recordsIn(valuesOf(reply), nounOf(pathTemplate(list.path))).slice(0, MAX_RECORDS);
    if (options.fresh) return read2(await this.replyTo(list, call, true));
    const records = this.records.get(keyOf2(call)) ?? this.replyTo(list, call).then(read2);
    this.records.set(keyOf2(call), records);
    return records;
  }
  /** The path of a request, without private values. */
  shownPath(endpoint, binding) {
    const { base, documents } = this.service;
    const values = shownValues(
      documents,
      endpoint,
      { path: pathValuesOf(endpoint, binding) },
      { seed: {}, harvestedAt: [] }
    );
    return percentDecode(new URL(serialise(base, endpoint, values).url).pathname);
  }
  /** An id for a parameter such as `customerId`, from the list that is named for it. */
  async relatedValue(endpoint, parameter, waiters = []) {
    const { name } = parameter;
    const list = this.service.paths.listsNamed(/^ids?$/i.test(name) ? pathTemplate(endpoint.path) : name).find((each) => each !== endpoint && !waiters.includes(each));
    const [record] = list ? await this.recordsOf(list, NO_VALUES, { waiters: [...waiters, endpoint] }) : [];
    return valueIn(record, name, { isOwn: true, isNumeric: isNumeric(parameter) });
  }
  async replyTo(endpoint, call, fresh = false) {
    const { client, documents } = this.service;
    const key = keyOf2(call);
    const follows = (status) => [301, 307, 308].includes(status) && !responseFor(documents, endpoint, status)?.isExact;
    if (fresh) return client.send(call, { follows });
    const pending = this.sent.get(key) ?? client.send(call, { follows });
    this.sent.set(key, pending);
    const reply = await pending;
    if (call.method === "GET" && "answer" in reply && reply.answer.text.length > LONGEST_KEPT) this.sent.delete(key);
    return reply;
  }
  async prepare(endpoint, binding, { fresh, waiters, extra = [], changeBody }) {
    const { base, documents, security, paths } = this.service;
    const { body: seededBody, ...seed } = this.seeds.get(endpoint) ?? {};
    const values = { ...seed, path: pathValuesOf(endpoint, binding) };
    const harvestedAt = [];
    const fields = extra.filter(({ place }) => place === "body");
    const set = ({ place, name, value, isHarvested }) => {
      if (place === "body") return;
      values[place] = { ...values[place], [name]: value };
      if (isHarvested) harvestedAt.push([place, name]);
    };
    for (const each of extra) set(each);
    let isGuess = binding.origin === "guessed" || binding.origin === "related";
    for (const parameter of endpoint.parameters) {
      const { name, required } = parameter;
      const place = parameter.in;
      if (!required || !["query", "header", "cookie"].includes(place)) continue;
      if (values[place]?.[name] !== void 0 || RESERVED_HEADERS.test(name)) continue;
      const linked = binding.others?.[name];
      const harvested = linked ?? await this.relatedValue(endpoint, parameter, waiters);
      set({ place, name, value: harvested ?? madeUp(documents, parameter), isHarvested: harvested !== void 0 });
      isGuess ||= linked === void 0;
    }
    const isRead = paths.isRead(endpoint);
    const word = `${this.word}${fresh && !isRead ? ++this.writes : ""}`;
    const fieldsWith = (pick) => fields.length ? Object.fromEntries(fields.map((field) => [field.name, pick(field)])) : void 0;
    const parts = {
      values,
      body: seededBody,
      fields: fieldsWith(({ value }) => value),
      keepsSlashes: binding.keepsSlashes,
      word
    };
    if (changeBody)
      parts.body = changeBody(JSON.parse(requestFor(base, documents, endpoint, parts).body ?? "{}"), word);
    const { isBodyMadeUp, ...request } = requestFor(base, documents, endpoint, parts);
    const call = {
      ...request,
      secrets: security.secretsFor(endpoint, this.login),
      access: security.isOpen(endpoint) ? "open" : void 0,
      isVaried: extra.length > 0,
      printed: () => {
        const shown = {
          ...parts,
          values: shownValues(documents, endpoint, values, { seed, harvestedAt }),
          fields: fieldsWith(({ name, value, isHarvested }) => isHarvested ? shownValue(name, value) : value)
        };
        return isDeepStrictEqual(shown, parts) ? {} : requestFor(base, documents, endpoint, shown);
      }
    };
    return { call, isGuess: isGuess || isBodyMadeUp || !!changeBody };
  }
};

// src/drivers/api/openapi/access-probes.ts
var RECORDS_TRIED = 3;
async function probeAccess(endpoint, sent, context) {
  const { service, logins, ownerScoped } = context;
  const namesRecord = ownerScoped.has(endpoint) || groupsOf(endpoint.path).length > 0;
  const [anonymous, strangers, roles] = await Promise.all([
    probeWithoutLogin(endpoint, sent, service),
    namesRecord ? probeStrangers(endpoint, context) : { signals: [] },
    namesRecord ? [] : probeRoles(service.client, sent, logins, (login) => service.security.secretsFor(endpoint, login))
  ]);
  return joinAttempts(strangers, anonymous, { calls: roles });
}
async function probeWithoutLogin(endpoint, sent, { security, client }) {
  if (!isSuccess(sent.reply)) return {};
  const secrets = security.withoutLogin(endpoint);
  const anonymous = secrets.length === sent.call.secrets.length ? sent : await sendAs(client, sent, secrets);
  const demand = security.demandOf(endpoint);
  const replies = { call: anonymous.call, authenticated: sent.reply, anonymous: anonymous.reply };
  return {
    signals: demand ? checkBrokenAuth(endpoint.name, demand, replies) : [],
    calls: anonymous === sent ? [] : logCall(WITHOUT_CREDENTIALS, anonymous, { caller: "anonymous" })
  };
}
async function recordsOnlyOf(owner, other, endpoint) {
  const [own, theirs] = await Promise.all([owner.bindingsFor(endpoint), other.bindingsFor(endpoint)]);
  const idOf = ({ session }, { values }) => JSON.stringify([values.map(String), session.seeds.get(endpoint)?.query]);
  const shared = new Set(theirs.filter(({ origin }) => origin !== "guessed").map((each) => idOf(other, each)));
  const isSeeded = own[0]?.origin === "seeded";
  if (!isSeeded && shared.size >= MAX_RECORDS) return [];
  const unread = isSeeded ? [] : await other.unreadParentsFor(endpoint);
  return own.filter(
    (each) => each.origin !== "guessed" && !shared.has(idOf(owner, each)) && !unread.some((parent) => isWithin(each, parent))
  );
}
async function probeStrangers(endpoint, { service: { security, client }, roles, ownerScoped }) {
  async function probe(owner, other) {
    const secrets = security.secretsFor(endpoint, other.session.login);
    const bindings = (await recordsOnlyOf(owner, other, endpoint)).slice(0, RECORDS_TRIED);
    const owned = await Promise.all(bindings.map((binding) => owner.session.send(endpoint, binding)));
    const asked = await Promise.all(
      owned.filter(({ reply }) => isSuccess(reply)).map((own) => sendAs(client, own, secrets))
    );
    const admitted = asked.filter(hasSucceeded);
    const sent = admitted[0] ?? asked[0];
    if (!sent) return {};
    const names = { owner: owner.session.login?.role, caller: other.session.login?.role };
    const isMixed = admitted.length > 0 && admitted.length < asked.length || void 0;
    return {
      calls: logCall(`for a record of the role "${names.owner}" to the role "${names.caller}"`, sent, {
        caller: "stranger",
        isMixed
      }),
      signals: ownerScoped.has(endpoint) ? checkObjectAuthorization(endpoint.name, names, sent.call, sent.reply) : []
    };
  }
  const probes = roles.flatMap((owner) => roles.filter((other) => other !== owner).map((other) => probe(owner, other)));
  const { signals, calls } = joinAttempts({ signals: [] }, ...await Promise.all(probes));
  return calls?.length ? { signals: signals.slice(0, 1), calls } : gap("guessed", "no record of one role alone was found; give a roleSeed");
}

// src/drivers/api/openapi/violations.ts
var NONE = [];
function broken(rule, schema, more) {
  return [{ path: "", pattern: "", rule, schema, ...more }];
}
function under(key, violations) {
  if (!violations.length) return NONE;
  const step = String(key).replaceAll("~", "~0").replaceAll("/", "~1");
  const general = /^\d+$/.test(step) ? "*" : step;
  return violations.map(({ path, pattern, rule, schema, isBlank, field = general }) => ({
    isBlank,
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
  return [...held, ...fresh].sort((a, b) => `${a.pattern} ${a.rule}` < `${b.pattern} ${b.rule}` ? -1 : 1).slice(0, MAX_FAULTS);
}
function describeViolations(violations) {
  return violations.map(({ path, rule }) => `${path || "/"} ${rule}`).join("; ");
}
function sharedCauseOf(violations) {
  if (violations.some(({ schema }) => !schema)) return void 0;
  return [...new Set(violations.map(({ schema, field = "", rule }) => `${schema} ${field} ${rule}`))].sort().join("; ");
}
function faultsOf(violations) {
  return violations.map(({ pattern, rule, field, isBlank }) => ({
    isBlank: isBlank || void 0,
    call: "",
    rule: `${pattern || "/"} ${rule}`,
    path: field ? pattern.slice(0, pattern.lastIndexOf("/")) : pattern
  }));
}

// src/drivers/api/openapi/check-response.ts
var REFUSALS = /* @__PURE__ */ new Set([400, 404, 409, 410, 412, 415, 422]);
function isRefusal({ reply }) {
  return "answer" in reply && REFUSALS.has(reply.answer.status);
}
async function checkResponse(endpoint, sent, documents, schemas, name = endpoint.name) {
  const answer = checkReply(name, sent.call, sent.reply);
  if (!("status" in answer)) return answer;
  if (sent.isGuess && isRefusal(sent)) return gap("guessed", `answered ${answer.status}`);
  const headers = Object.entries(responseFor(documents, endpoint, answer.status)?.node.headers ?? {});
  const missing = headers.flatMap(
    ([header, rules]) => orUndefined(() => documents.resolve(rules))?.required === true && answer.headers?.[header.toLowerCase()] === void 0 ? header : []
  );
  const checked = await checkBody(endpoint, name, sent.call, answer, documents, schemas);
  if (!missing.length) return checked;
  const signal = {
    ...signalFor(
      name,
      sent.call,
      "missing-header",
      "warn",
      `lacks the header ${missing.join(", ")}, which its spec requires`
    ),
    identity: missing.join(),
    needsRecords: true,
    faults: missing.map((header) => ({ call: "", rule: `header ${header.toLowerCase()}` }))
  };
  return joinAttempts(checked, { signals: [signal] });
}
async function checkBody(endpoint, name, call, answer, documents, schemas) {
  const { status, type, cut } = answer;
  const warn = (kind, problem) => ({ signals: [warningFor(name, call, kind, problem)] });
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
  const body = jsonOf(answer);
  if (body === void 0) return warn("response-shape-mismatch", "answered with a body that is not JSON");
  try {
    const violations = await schemas.violations(schema, body);
    if (!violations.length) return { signals: [] };
    const problem = `breaks its schema: ${describeViolations(violations)}`;
    const identity = sharedCauseOf(violations);
    const faults = faultsOf(violations);
    return { signals: [{ ...signalFor(name, call, "response-schema-violation", "warn", problem), identity, faults }] };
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
function mediaFor({ type }, content) {
  const actual = essenceOf(type);
  const named = (wanted) => Object.keys(content).find((each) => essenceOf(each) === wanted);
  const name = named(actual) ?? named(actual.replace(/\/.*/, "/*")) ?? named("*/*") ?? named("application/octet-stream");
  return name === void 0 ? void 0 : content[name] ?? {};
}

// src/drivers/api/openapi/operation-context.ts
async function checkPlain(endpoint, sent, { service, schemas, contractSchemas }) {
  const checked = await checkResponse(endpoint, sent, service.documents, schemas);
  const index = contractSchemas.indexOf(jsonSchemaFor(service.documents, endpoint, statusOf(sent.reply)));
  return {
    ...checked,
    calls: logCall("", sent),
    fields: fieldsOf(sent.reply, { schemas: contractSchemas.list, index })
  };
}

// src/drivers/api/openapi/vary-parameters.ts
var RESHAPING = /field|select|only|omit|exclude|expand|embed|include|populate|view|format|envelope|minimal|simple|version|count/i;
function inputOf(documents, parameter) {
  const outer = mergeSchema(documents, parameter.schema);
  const isList = typesOf(outer).includes("array");
  const written = isList ? outer.rules.items : parameter.schema;
  const whole = isList ? mergeSchema(documents, written) : outer;
  const merged = whole.choices.length ? mergeSchema(documents, whole.choices[0]) : whole;
  const { minimum, maximum, exclusiveMinimum, exclusiveMaximum, maxLength, pattern, format } = merged.rules;
  const [type = parameter.in === "body" ? "object" : "string"] = typesOf(merged);
  if (type === "object" || type === "array") return [];
  const values = valuesIn(merged.rules);
  const given = parameter.example ?? outer.rules.example ?? merged.rules.example;
  if (parameter.in === "header" && !values && type !== "boolean" && given === void 0) return [];
  const bound = (inclusive, exclusive) => typeof inclusive === "number" && !exclusive ? inclusive : void 0;
  return {
    name: parameter.name,
    parameter,
    isList,
    type: type === "boolean" || type === "string" ? type : "number",
    values,
    minimum: bound(minimum, exclusiveMinimum),
    maximum: bound(maximum, exclusiveMaximum),
    maxLength: pattern || format ? void 0 : maxLength,
    description: String(parameter.description ?? merged.rules.description ?? ""),
    example: [given].flat()[0],
    sample: sampleOf(documents, written)
  };
}
function inputsOf(documents, endpoint, seed = {}) {
  const parameters = endpoint.parameters.filter(
    ({ name, in: place, required: required2, schema }) => (place === "query" || place === "header" && !RESERVED_HEADERS.test(name)) && // A required parameter has its first value in the plain request, and may have more.
    (!required2 || schema.enum?.length > 1) && seed[place]?.[name] === void 0
  );
  const body = endpoint.method === "POST" ? bodyOf(documents, endpoint)["application/json"]?.schema : void 0;
  const { fields, required } = mergeSchema(documents, body);
  const inBody = [...fields].filter(([name]) => !required.has(name)).map(([name, { schema }]) => ({ name, in: "body", required: false, schema }));
  return [...parameters, ...inBody].flatMap((parameter) => inputOf(documents, parameter));
}
function varyParameters(endpoint, binding, plain, known, { service: { documents }, schemas, ids: { session } }) {
  const records = () => recordsIn(valuesOf(plain.reply), nounOf(pathTemplate(endpoint.path)));
  return varyRead({
    name: endpoint.name,
    plain,
    known,
    inputs: inputsOf(documents, endpoint, session.seeds.get(endpoint)),
    async choicesFor(input) {
      const related = /.ids?$/i.test(input.name) ? await session.relatedValue(endpoint, input.parameter) : void 0;
      return choicesFor(input, records(), related);
    },
    send(variation) {
      const extra = variation.map(
        ({ input, choice: { value, isFromRecord } }) => ({
          place: input.parameter.in,
          name: input.name,
          value: input.isList ? [value] : value,
          isHarvested: isFromRecord || isCursor(input)
        })
      );
      return session.send(endpoint, binding, { fresh: true, extra });
    },
    async check(name, sent, variation) {
      if (!isSuccess(sent.reply) || variation.some(({ input }) => RESHAPING.test(input.name))) return [];
      const { signals } = await checkResponse(endpoint, sent, documents, schemas, name);
      return signals.filter(({ kind }) => kind === "response-schema-violation" || kind === "missing-header");
    }
  });
}

// src/drivers/api/openapi/read.ts
var IDS_TRIED = 4;
function spread(bindings) {
  return [.../* @__PURE__ */ new Set([...bindings.slice(0, IDS_TRIED - 1), ...bindings.slice(-1)])];
}
function isEmpty({ reply }) {
  return isSuccess(reply) && (hasRecords(valuesOf(reply)) === false || valuesOf(reply) === null);
}
async function isLost(endpoint, { binding }, session) {
  const lost = await whenSettled(async () => {
    const records = binding.list ? await session.recordsOf(...binding.list, { fresh: true }) : [];
    const isListed = records.some((record) => keysOf(record).join() === keysOf(binding.record).join());
    return isListed && statusOf((await session.send(endpoint, binding, { fresh: true })).reply) === 404 ? [binding] : [];
  });
  return lost.length > 0;
}
async function read(endpoint, fresh, context) {
  const { session } = context.ids;
  const bindings = spread(await context.ids.linkedBindingsFor(endpoint));
  const isOfRecord = isRecordPath(endpoint.path);
  const [first] = bindings;
  const others = first.origin === "guessed" || !first.values.length ? [] : alternativesTo(first, endpoint).filter((each) => isOfRecord || each.keepsSlashes);
  const tried = [];
  for (const binding2 of [...bindings, ...others]) {
    const sent2 = await session.send(endpoint, binding2, { fresh });
    tried.push({ binding: binding2, sent: sent2 });
    if (!isRefusal(sent2) && (!isEmpty(sent2) || !bindings.includes(binding2) || binding2 === bindings.at(-1))) break;
  }
  const answered = tried.filter((each) => !isRefusal(each.sent));
  const telling = answered.find(({ sent: sent2 }) => !isEmpty(sent2) && (isSuccess(sent2.reply) || isDown(sent2.reply)));
  const { binding, sent } = telling ?? answered[0] ?? tried[0];
  const isFound = !["seeded", "guessed"].includes(binding.origin);
  const isMissing = statusOf(sent.reply) === 404;
  const listed = tried.find(
    (each) => each.binding.origin === "listed" && !each.sent.isGuess && isCertain(each.binding, endpoint)
  );
  if (isOfRecord && isMissing && listed && await isLost(endpoint, listed, session)) {
    const problem = `answered 404 for a record that ${listed.binding.list?.[0].name} lists`;
    return {
      ...gap("not-found", "answered 404"),
      signals: warningsWithRules(endpoint.name, listed.sent.call, "record-not-found", problem, [["", "answered 404"]]),
      calls: logCall("", listed.sent)
    };
  }
  const mayLack = !sent.isGuess && isFound && (!isOfRecord || isMissing);
  const plain = await checkPlain(endpoint, { ...sent, isGuess: sent.isGuess || mayLack }, context);
  if (mayLack) plain.calls = logCall("", sent, { doubt: "record" });
  const [varied, access] = await Promise.all([
    isSuccess(sent.reply) ? varyParameters(endpoint, binding, sent, plain.signals, context) : {},
    probeAccess(endpoint, sent, context)
  ]);
  const attempt = joinAttempts(plain, varied, access);
  if (!context.ownerScoped.has(endpoint)) return attempt;
  return { ...attempt, refusal: access.refusal ?? (isSuccess(sent.reply) ? plain.refusal : void 0) };
}

// src/drivers/api/openapi/refuse-operation.ts
var ISSUED = /(?:token|secret|api[-_]?key|otp|nonce|(?:invite|invitation|magic|reset)[-_]?(?:link|code|url))$/i;
var READING = /^\W*(?:get|list|find|search|read|fetch|check|show|retrieve|return)/i;
function refuseOperation({ node, method, path }, isRead) {
  const id = typeof node.operationId === "string" ? node.operationId : "";
  if (isRead) {
    const noun = pathTemplate(path).split("/").at(-1) ?? "";
    if (ISSUED.test(noun)) return { reason: "unsafe-name", detail: noun };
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
        found = joined(
          found,
          broken(message, name, { isType: keyword === "type", isBlank: value === null || value === "" })
        );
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
    this.spec ??= import("./ajv-validators-7SDIIWFV.js").then(({ createValidators }) => ({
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
  /** The ways to log in, named by what a client sends and not by the spec's own names. */
  waysOf(endpoint) {
    const describe = ({ type, scheme, in: place, name }) => {
      if (type === "apiKey") return `the ${place} "${String(name).toLowerCase()}"`;
      return type === "basic" || /^basic$/i.test(scheme) ? "a password" : "a bearer token";
    };
    return (this.demandOf(endpoint) ? this.choicesOf(endpoint) : []).map((schemes) => ({
      schemes: schemes.map(describe).sort().join(" and "),
      scopes: schemes.flatMap(({ wanted }) => Array.isArray(wanted) ? wanted.map(String) : [])
    }));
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
      (choice) => Object.keys(choice ?? {}).map((name) => ({
        id: name,
        wanted: choice[name],
        ...this.documents.resolve(schemes[name])
      }))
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

// src/drivers/api/openapi/write-bodies.ts
var MAX_FORBIDDEN = 8;
var LONGEST_TEXT = 1e4;
var LEFT_OUT = /(?:^|_)(?:ids?|uuid|ur[il]s?|addr|host|parent|owner|etag|version)$|^(?:created|updated|modified|deleted)(?:_|$)/;
var RISKY = /admin|super|root|notif|send|mail|public|publish|archiv|lock|mirror|active/i;
function fieldsOf2(documents, schema) {
  const outer = mergeSchema(documents, schema);
  const [[name, field] = []] = outer.fields;
  const inner = outer.fields.size === 1 ? mergeSchema(documents, field?.schema) : void 0;
  const edit = (body, change2) => isRecord(body) ? change2(body) : body;
  if (!name || !inner?.fields.size) return { merged: outer, edit };
  return {
    merged: inner,
    edit: (body, change2) => edit(body, (fields) => ({ [name]: edit(fields[name] ?? {}, change2) }))
  };
}
function otherValue(documents, name, schema, word) {
  const merged = mergeSchema(documents, schema);
  const { rules } = merged;
  const [type] = typesOf(merged);
  const isSafe = (text) => !RISKY.test(text) && !refuseName([text], "writes-possible");
  const values = valuesIn(rules);
  if (values) return values.findLast((value) => value !== rules.default && isSafe(`${value}`)) ?? rules.default;
  if (type === "boolean") return isSafe(name) ? !rules.default : rules.default ?? false;
  if (type === "array" || type === "object")
    return rules.example ?? (type === "array" && !rules.minItems ? [] : sampleOf(documents, schema, word));
  if (/^ur[il]/.test(rules.format ?? "")) return void 0;
  const isFree = !rules.pattern && !rules.format && (isProse(name) || rules.example === void 0);
  if (type === "string")
    return sampleOf(
      documents,
      isFree ? { type, minLength: rules.minLength, maxLength: rules.maxLength } : schema,
      word
    );
  const sample = sampleOf(documents, schema, word);
  if (typeof sample !== "number") return sample;
  const next = sample + (rules.multipleOf ?? 1);
  return next < Math.min(rules.maximum ?? Infinity, Number(rules.exclusiveMaximum) > 1 ? rules.exclusiveMaximum : Infinity) ? next : sample;
}
function fullBodies(documents, schema) {
  const { merged, edit } = fieldsOf2(documents, schema);
  const optional = [...merged.fields].filter(([name, field]) => {
    const { rules } = mergeSchema(documents, field.schema);
    return !merged.required.has(name) && !rules.readOnly && !rules.deprecated && !LEFT_OUT.test(snakeCase(name));
  });
  const prose = optional.filter(([name]) => isProse(name));
  const adding = (fields) => (smallest, word) => edit(smallest, (own) => ({
    ...Object.fromEntries(fields.map(([name, field]) => [name, otherValue(documents, name, field.schema, word)])),
    ...own
  }));
  const bodies = [];
  if (optional.length) bodies.push(["with every field", adding(optional)]);
  if (prose.length && prose.length < optional.length) bodies.push(["with every text", adding(prose)]);
  return bodies;
}
function forbiddenValues(merged) {
  const { maxLength, minLength, minimum, maximum, enum: values } = merged.rules;
  const types = typesOf(merged);
  const all = [
    ["outside its enum", types.includes("string") && Array.isArray(values) ? "comber-unlisted" : void 0],
    ["too long", maxLength < LONGEST_TEXT ? "x".repeat(maxLength + 1) : void 0],
    ["too short", minLength > 0 ? "" : void 0],
    ["too small", Number.isSafeInteger(minimum - 1) ? minimum - 1 : void 0],
    ["too large", Number.isSafeInteger(maximum + 1) ? maximum + 1 : void 0],
    ["of another type", types.length && !types.includes("object") ? { comber: [1] } : void 0]
  ];
  return all.filter(([, value]) => value !== void 0);
}
function forbiddenBodies(documents, schema) {
  const { merged, edit } = fieldsOf2(documents, schema);
  const turns = /* @__PURE__ */ new Map();
  const all = [...merged.fields].sort(([a], [b]) => Number(merged.required.has(b)) - Number(merged.required.has(a)) || (a < b ? -1 : 1)).flatMap(([name, field]) => {
    const own = mergeSchema(documents, field.schema);
    if (own.rules.readOnly || LEFT_OUT.test(snakeCase(name))) return [];
    const isNeeded = merged.required.has(name) && own.rules.default === void 0;
    return [...isNeeded ? [["missing", void 0]] : [], ...forbiddenValues(own)].map(([rule, value]) => {
      turns.set(rule, (turns.get(rule) ?? 0) + 1);
      return { label: `with "${name}" ${rule}`, turn: turns.get(rule), name, value };
    });
  });
  return all.sort((a, b) => a.turn - b.turn).slice(0, MAX_FORBIDDEN).map(({ label, name, value }) => [label, (smallest) => edit(smallest, (fields) => ({ ...fields, [name]: value }))]);
}

// src/drivers/api/openapi/try-bodies.ts
var MAX_TOLD = 3;
function isDone({ reply }) {
  return isSuccess(reply) && statusOf(reply) !== 202;
}
async function checkApplied(endpoint, label, { sent, read: read2 }, { before, reader }, { service: { documents } }) {
  if (!isDone(sent) || !reader || !before || !isSuccess(before.reply)) return [];
  const { fields } = mergeSchema(documents, jsonSchemaFor(documents, reader, 200));
  const declared = new Set([...fields].filter(([, { schema }]) => !schema.writeOnly).map(([name]) => name));
  const ignored = await whenSettled(async () => {
    const after = valuesOf((await read2())?.reply ?? { error: "" });
    return after ? ignoredFields(parseJson(sent.call.body ?? ""), valuesOf(before.reply), after, declared).sort() : [];
  });
  const problem = `answered ${statusOf(sent.reply)}, but ${reader.name} does not show the new ${ignored.map((name) => `"${name}"`).join(", ")}`;
  return warningsWithRules(
    endpoint.name,
    sent.call,
    "write-not-applied",
    problem,
    ignored.map((name) => [label, name])
  );
}
async function tryBodies(endpoint, writer, reading, context) {
  const { documents } = context.service;
  const [type, media] = Object.entries(bodyOf(documents, endpoint)).find(([each]) => /json|x-www-form/.test(each)) ?? [];
  const schema = media?.schema;
  if (!schema || !type?.includes("json")) return [];
  return [
    await tryFull(endpoint, writer, schema, reading, context),
    await tryForbidden(endpoint, writer, schema, documents)
  ];
}
async function tryFull(endpoint, writer, schema, reading, context) {
  let full = { signals: [] };
  for (const [label, body] of fullBodies(context.service.documents, schema)) {
    const written = await writer(body);
    const { sent } = written;
    const failed = isDown(sent.reply) ? checkReply(`${endpoint.name} ${label}`, sent.call, sent.reply).signals : [];
    const signals = [
      ...failed.map((signal) => ({ ...signal, needsRecords: true })),
      ...await checkApplied(endpoint, label, written, reading, context)
    ];
    const refusal = { reason: "guessed", detail: `answered ${statusOf(sent.reply)}` };
    const untested = isRefusal(sent) ? [{ name: `a request ${label}`, refusal }] : [];
    full = joinAttempts(full, { signals, untested, calls: logCall(label, sent) });
    if (isSuccess(sent.reply) || failed.length) break;
  }
  return full;
}
async function tryForbidden(endpoint, writer, schema, documents) {
  const tried = [];
  for (const [label, body] of forbiddenBodies(documents, schema))
    tried.push({ label, sent: (await writer(body)).sent });
  const calls = tried.flatMap(({ label, sent }) => logCall(label, sent, { isInvalid: true }));
  const taken = tried.filter(({ sent: { reply } }) => isSuccess(reply) || statusOf(reply) >= 500);
  if (!taken[0]) return { signals: [], calls };
  const told = taken.slice(0, MAX_TOLD).map(({ label, sent }) => `${statusOf(sent.reply)} ${label}`);
  const rest = taken.length - told.length;
  const problem = `does not refuse bodies that its spec forbids: ${told.join(", ")}${rest ? ` and ${rest} more` : ""}`;
  const labels = taken.map(({ label }) => label);
  const signals = warningsWithRules(
    endpoint.name,
    taken[0].sent.call,
    "missing-validation",
    problem,
    labels.map((label) => [label, label])
  );
  return { signals: signals.map((signal) => ({ ...signal, identity: `${endpoint.name} ${labels}` })), calls };
}

// src/drivers/api/openapi/write.ts
var NO_RECORD = "this run could not create a record for it";
async function write(endpoint, fresh, context) {
  const { service, ids } = context;
  if (needsFile(service.documents, endpoint) && ids.session.seeds.get(endpoint)?.body === void 0)
    return gap("write", "its body is neither JSON nor a plain form");
  if (service.creates(endpoint)) return create(endpoint, fresh, context);
  if (!groupsOf(endpoint.path).length) return gap("write", "it acts on no record of this run");
  const creation = await ids.freshCreationFor(endpoint);
  const own = creation?.bindingFor(endpoint);
  if (creation?.isOther(await creation.read()))
    return gap("write", "its URL names another record than the one created");
  if (creation && own) return (endpoint.method === "DELETE" ? remove : change)(endpoint, creation, context);
  const [shared] = endpoint.method === "DELETE" ? [] : await ids.bindingsFor(endpoint);
  if (shared?.origin !== "created") return gap("write", NO_RECORD);
  return checkPlain(endpoint, await ids.session.send(endpoint, shared, { fresh }), context);
}
async function create(endpoint, fresh, context) {
  const { ids } = context;
  const [parent, creation] = await context.inTurn(async () => {
    const [parent2] = await ids.bindingsFor(endpoint);
    if (parent2.origin === "guessed") return [];
    return [
      parent2,
      await (fresh ? createRecord(ids.session, endpoint, parent2) : ids.sharedCreation(endpoint, parent2))
    ];
  });
  if (!parent || !creation) return gap("write", NO_RECORD);
  const plain = await checkPlain(endpoint, creation.sent, context);
  if (!isSuccess(creation.sent.reply)) return plain;
  const item = creation.itemFor("GET");
  let before;
  const lost = await whenSettled(async () => {
    before = await creation.read();
    const mustBeThere = item && !item.isElsewhere && isDone(creation.sent) && isCertain(item.binding, item.endpoint);
    return mustBeThere && before && isGone(before) ? [before] : [];
  });
  const problem = `creates a record that ${item?.endpoint.name} does not find`;
  const signals = warningsWithRules(
    endpoint.name,
    creation.sent.call,
    "record-not-found",
    problem,
    lost.map(() => ["", "not found"])
  );
  const writer = async (body) => {
    const other = await createRecord(ids.session, endpoint, parent, body);
    return { sent: other.sent, read: () => other.read() };
  };
  return joinAttempts(
    plain,
    { signals },
    ...await tryBodies(endpoint, writer, { before, reader: item?.endpoint }, context)
  );
}
async function change(endpoint, creation, context) {
  const { session } = context.ids;
  const isUpdate = endpoint.method !== "POST";
  const reader = isUpdate ? context.service.paths.readerAt(pathTemplate(endpoint.path)) : void 0;
  const binding = () => creation.bindingFor(endpoint);
  const read2 = async () => reader && session.send(reader, binding(), { fresh: true });
  const writer = async (changeBody) => {
    const sent = await session.send(endpoint, binding(), { fresh: true, changeBody });
    creation.noteUpdate(sent);
    return { sent, read: read2 };
  };
  const before = await read2();
  const first = await writer();
  const plain = await checkPlain(endpoint, first.sent, context);
  if (!isUpdate || !(isSuccess(first.sent.reply) || isRefusal(first.sent))) return plain;
  const signals = await checkApplied(endpoint, "", first, { before, reader }, context);
  const [full = {}, ...others] = await tryBodies(endpoint, writer, { before: await read2(), reader }, context);
  const isAccepted = full.calls?.some(succeeded);
  return joinAttempts({ ...plain, refusal: isAccepted ? void 0 : plain.refusal }, { signals }, full, ...others);
}
async function remove(endpoint, creation, context) {
  const isOfRecord = isRecordPath(endpoint.path);
  const before = isOfRecord ? await creation.read() : void 0;
  const sent = await context.ids.session.send(endpoint, creation.bindingFor(endpoint), { fresh: true });
  const plain = await checkPlain(endpoint, { ...sent, isGuess: sent.isGuess || !isOfRecord }, context);
  if (!isOfRecord || !isDone(sent)) return plain;
  const kept = await whenSettled(async () => isUnchanged(before, await creation.read()) ? [sent] : []);
  if (!kept.length) creation.noteRemoval();
  const problem = `answered ${statusOf(sent.reply)}, but the record can still be read, unchanged`;
  return joinAttempts(plain, {
    signals: warningsWithRules(
      endpoint.name,
      sent.call,
      "write-not-applied",
      problem,
      kept.map(() => ["", "kept"])
    )
  });
}

// src/drivers/api/openapi/api.ts
var SEARCHING = /\/(?:search|list|filter|query|count|paginate|history)$/;
function baseOf(source, server, apiBase) {
  const own = URL.parse(server, isUrl(source) ? source : "http://spec.invalid");
  if (apiBase) return new URL(apiBase).pathname === "/" ? new URL(apiBase).origin + (own?.pathname ?? "") : apiBase;
  if (isUrl(source) && own?.origin === new URL(source).origin) return own.href;
  throw new ComberError("bad-input", "There is no URL to call. Name the API with --api-base.");
}
function ownBaseOf({ servers = [] }, server, base) {
  const main = URL.parse(server, "http://spec.invalid") ?? new URL("http://spec.invalid");
  const urls = servers.map((each) => URL.parse(serverOf({ servers: [each] }), main.origin));
  const own = urls.find((url) => url?.origin === main.origin || url?.origin === new URL(base).origin);
  if (!own) return void 0;
  const [path = "", mainPath = ""] = [own, main].map(({ pathname }) => pathname.replace(/\/+$/, ""));
  if (base.endsWith(mainPath)) return base.slice(0, base.length - mainPath.length) + path;
  return `${path}/`.startsWith(`${mainPath}/`) ? base + path.slice(mainPath.length) : new URL(base).origin + path;
}
async function loadOpenApi(source, settings, logins, redactor) {
  const isApiOrigin = (url) => new URL(url).origin === new URL(settings.apiBase ?? url).origin;
  const documents = await Documents.load(
    source,
    (each) => readSource(each, "OpenAPI spec", (url) => isApiOrigin(url) ? usualSecrets(logins) : [])
  );
  const endpoints = endpointsOf(documents, source);
  const server = serverOf(documents.main.root);
  const base = baseOf(source, server, settings.apiBase).replace(/\/*(?:\?.*)?$/, "");
  for (const endpoint of endpoints) endpoint.base = ownBaseOf(endpoint, server, base);
  const security = new Security(documents, logins);
  const contractSchemas = new ContractSchemas(documents, (text) => redactor.text(text));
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
  async function operations({ client, created, harvested }) {
    const refusals = /* @__PURE__ */ new Map();
    const reads = /* @__PURE__ */ new Set();
    for (const endpoint of endpoints) {
      const { method, path, fault } = endpoint;
      const url = (endpoint.base ?? base) + path.replace(/\{[^}]*\}/g, "1");
      const elsewhere = endpoint.servers && endpoint.base === void 0 ? gap("out-of-scope", "another server").refusal : void 0;
      const byGuard = elsewhere ?? client.outOfScope(url) ?? await client.refusalOf({ method, url, headers: {} });
      const isRead = /^(?:GET|HEAD|OPTIONS)$/.test(method) || method === "POST" && (!settings.allowWrites || SEARCHING.test(pathTemplate(path)));
      const refusal = fault ? { reason: "unreadable", detail: fault } : byGuard ?? refuseOperation(endpoint, isRead);
      refusals.set(endpoint, refusal);
      if (isRead && !refusal) reads.add(endpoint);
    }
    const collections = new Set(endpoints.flatMap(({ path }) => groupsOf(path).map(({ collection }) => collection)));
    const listed = new Set(
      endpoints.filter((endpoint) => givesArray(documents, endpoint)).map(({ path }) => pathTemplate(path))
    );
    const usable = endpoints.filter((endpoint) => !refusals.get(endpoint));
    const paths = new Paths(usable, reads, endpoints);
    const creates = (endpoint) => {
      if (!settings.allowWrites || endpoint.method !== "POST" || reads.has(endpoint)) return false;
      if (orUndefined(() => needsFile(documents, endpoint)) && seeds.get(endpoint)?.body === void 0) return false;
      const template = pathTemplate(endpoint.path);
      return !isRecordPath(endpoint.path) && (collections.has(template) || listed.has(template) || !!endpoint.node.responses?.[201]);
    };
    const links = new Links(
      documents,
      endpoints,
      usable.filter((each) => reads.has(each) || creates(each))
    );
    const service = {
      base,
      documents,
      client,
      paths,
      links,
      security,
      created,
      creates,
      allowsWrites: settings.allowWrites
    };
    const otherRoutes = new OtherRoutes(documents, endpoints, paths);
    const idsFor = (login, own = /* @__PURE__ */ new Map()) => new IdFinder(
      new Session(service, login, new Map([...roleSeeds.get(login?.role) ?? [], ...own])),
      otherRoutes,
      harvested
    );
    const ids = idsFor(logins.main, seeds);
    const roles = logins.roles.map((login) => login === logins.main && !seeds.size ? ids : idsFor(login));
    const context = {
      service,
      schemas: new Schemas(documents),
      contractSchemas,
      logins,
      ids,
      roles,
      ownerScoped,
      inTurn: pLimit(1)
    };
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
    const phaseOf = (endpoint) => creates(endpoint) ? 0 : reads.has(endpoint) ? 1 : 2;
    const rank = (endpoint) => 10 * phaseOf(endpoint) + groupsOf(endpoint.path).length;
    const phases = settings.allowWrites ? new Phases() : void 0;
    const ordered = endpoints.map((endpoint) => ({ endpoint, rank: rank(endpoint) })).sort((a, b) => a.rank - b.rank);
    return ordered.map(({ endpoint }) => ({
      method: endpoint.method,
      path: endpoint.path,
      tag: typeof endpoint.node.tags?.[0] === "string" ? endpoint.node.tags[0] : void 0,
      attempt: (fresh) => phases?.run(phaseOf(endpoint), () => attempt(endpoint, fresh)) ?? attempt(endpoint, fresh)
    }));
  }
  return {
    base,
    files: documents.paths,
    operations,
    title: typeof documents.main.root.info?.title === "string" ? documents.main.root.info.title : void 0,
    contract: () => contractOf(endpoints, { documents, schemas: contractSchemas, security }),
    locate: async (parts) => (await import("./source-lines-5OIU5MUH.js")).locateParts(documents, endpoints, contractSchemas, parts)
  };
}
export {
  loadOpenApi
};
