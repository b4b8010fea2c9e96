import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  require_safe_buffer
} from "./chunks/chunk-MDJ5EAY7.js";
import {
  hasArea,
  hasScreenCoordinates,
  isOffScreen,
  overlap,
  scrolls,
  sharedBy
} from "./chunks/chunk-IN7OU5NP.js";
import {
  __commonJS,
  __require,
  __toESM
} from "./chunks/chunk-6DG7BXTN.js";

// node_modules/@homebridge/dbus-native/lib/constants.js
var require_constants = __commonJS({
  "node_modules/@homebridge/dbus-native/lib/constants.js"(exports, module) {
    module.exports = {
      messageType: {
        invalid: 0,
        methodCall: 1,
        methodReturn: 2,
        error: 3,
        signal: 4
      },
      headerTypeName: [
        null,
        "path",
        "interface",
        "member",
        "errorName",
        "replySerial",
        "destination",
        "sender",
        "signature"
      ],
      // TODO: merge to single hash? e.g path -> [1, 'o']
      fieldSignature: {
        path: "o",
        interface: "s",
        member: "s",
        errorName: "s",
        replySerial: "u",
        destination: "s",
        sender: "s",
        signature: "g"
      },
      headerTypeId: {
        path: 1,
        interface: 2,
        member: 3,
        errorName: 4,
        replySerial: 5,
        destination: 6,
        sender: 7,
        signature: 8
      },
      protocolVersion: 1,
      flags: {
        noReplyExpected: 1,
        noAutoStart: 2
      },
      endianness: {
        le: 108,
        be: 66
      },
      messageSignature: "yyyyuua(yv)",
      defaultAuthMethods: ["EXTERNAL", "DBUS_COOKIE_SHA1", "ANONYMOUS"]
    };
  }
});

// node_modules/@homebridge/dbus-native/lib/readline.js
var require_readline = __commonJS({
  "node_modules/@homebridge/dbus-native/lib/readline.js"(exports, module) {
    var Buffer2 = require_safe_buffer().Buffer;
    module.exports = function readOneLine(stream, cb) {
      var bytes = [];
      function readable() {
        while (1) {
          var buf = stream.read(1);
          if (!buf) return;
          var b = buf[0];
          if (b === 10) {
            try {
              cb(Buffer2.from(bytes));
            } catch (error) {
              stream.emit("error", error);
            }
            stream.removeListener("readable", readable);
            return;
          }
          bytes.push(b);
        }
      }
      stream.on("readable", readable);
    };
  }
});

// node_modules/@homebridge/dbus-native/lib/handshake.js
var require_handshake = __commonJS({
  "node_modules/@homebridge/dbus-native/lib/handshake.js"(exports, module) {
    var Buffer2 = require_safe_buffer().Buffer;
    var crypto = __require("crypto");
    var fs = __require("fs");
    var path = __require("path");
    var constants = require_constants();
    var readLine = require_readline();
    function sha1(input2) {
      var shasum = crypto.createHash("sha1");
      shasum.update(input2);
      return shasum.digest("hex");
    }
    function getUserHome() {
      return process.env[process.platform.match(/^win/) ? "USERPROFILE" : "HOME"];
    }
    function getCookie(context, id, cb) {
      var dirname = path.join(getUserHome(), ".dbus-keyrings");
      if (context.length === 0) context = "org_freedesktop_general";
      var filename = path.join(dirname, context);
      fs.stat(dirname, function(err, stat) {
        if (err) return cb(err);
        if (stat.mode & 18)
          return cb(
            new Error(
              "User keyrings directory is writeable by other users. Aborting authentication"
            )
          );
        if (process.hasOwnProperty("getuid") && stat.uid !== process.getuid())
          return cb(
            new Error(
              "Keyrings directory is not owned by the current user. Aborting authentication!"
            )
          );
        fs.readFile(filename, "ascii", function(err2, keyrings) {
          if (err2) return cb(err2);
          var lines = keyrings.split("\n");
          for (var l = 0; l < lines.length; ++l) {
            var data = lines[l].split(" ");
            if (id === data[0]) return cb(null, data[2]);
          }
          return cb(new Error("cookie not found"));
        });
      });
    }
    function hexlify(input2) {
      return Buffer2.from(input2.toString(), "ascii").toString("hex");
    }
    module.exports = function auth(stream, opts, cb) {
      var authMethods;
      if (opts.authMethods) {
        authMethods = opts.authMethods;
      } else {
        authMethods = constants.defaultAuthMethods;
      }
      stream.write("\0");
      tryAuth(stream, authMethods.slice(), cb);
    };
    function tryAuth(stream, methods, cb) {
      if (methods.length === 0) {
        return cb(new Error("No authentication methods left to try"));
      }
      var authMethod = methods.shift();
      var uid = process.hasOwnProperty("getuid") ? process.getuid() : 0;
      var id = hexlify(uid);
      function beginOrNextAuth() {
        readLine(stream, function(line) {
          var ok = line.toString("ascii").match(/^([A-Za-z]+) (.*)/);
          if (ok && ok[1] === "OK") {
            stream.write("BEGIN\r\n");
            return cb(null, ok[2]);
          } else {
            if (methods.length > 0) {
              tryAuth(stream, methods, cb);
            } else {
              return cb(new Error(line.toString("ascii")));
            }
          }
        });
      }
      switch (authMethod) {
        case "EXTERNAL":
          stream.write(`AUTH ${authMethod} ${id}\r
`);
          beginOrNextAuth();
          break;
        case "DBUS_COOKIE_SHA1":
          stream.write(`AUTH ${authMethod} ${id}\r
`);
          readLine(stream, function(line) {
            var data = Buffer2.from(line.toString().split(" ")[1].trim(), "hex").toString().split(" ");
            var cookieContext = data[0];
            var cookieId = data[1];
            var serverChallenge = data[2];
            var clientChallenge = crypto.randomBytes(16).toString("hex");
            getCookie(cookieContext, cookieId, function(err, cookie) {
              if (err) return cb(err);
              var response = sha1(
                [serverChallenge, clientChallenge, cookie].join(":")
              );
              var reply2 = hexlify(clientChallenge + response);
              stream.write(`DATA ${reply2}\r
`);
              beginOrNextAuth();
            });
          });
          break;
        case "ANONYMOUS":
          stream.write("AUTH ANONYMOUS \r\n");
          beginOrNextAuth();
          break;
        default:
          console.error(`Unsupported auth method: ${authMethod}`);
          beginOrNextAuth();
          break;
      }
    }
  }
});

// node_modules/@homebridge/dbus-native/lib/signature.js
var require_signature = __commonJS({
  "node_modules/@homebridge/dbus-native/lib/signature.js"(exports, module) {
    var match = {
      "{": "}",
      "(": ")"
    };
    var knownTypes = {};
    "(){}ybnqiuxtdsogarvehm*?@&^".split("").forEach(function(c) {
      knownTypes[c] = true;
    });
    module.exports = function parseSignature(signature) {
      var index = 0;
      function next() {
        if (index < signature.length) {
          var c2 = signature[index];
          ++index;
          return c2;
        }
        return null;
      }
      function parseOne(c2) {
        function checkNotEnd(c3) {
          if (!c3) throw new Error("Bad signature: unexpected end");
          return c3;
        }
        if (!knownTypes[c2])
          throw new Error(`Unknown type: "${c2}" in signature "${signature}"`);
        var ele;
        var res = { type: c2, child: [] };
        switch (c2) {
          case "a":
            ele = next();
            checkNotEnd(ele);
            res.child.push(parseOne(ele));
            return res;
          case "{":
          // dict entry
          case "(":
            while ((ele = next()) !== null && ele !== match[c2])
              res.child.push(parseOne(ele));
            checkNotEnd(ele);
            return res;
        }
        return res;
      }
      var ret = [];
      var c;
      while ((c = next()) !== null) ret.push(parseOne(c));
      return ret;
    };
  }
});

// node_modules/@homebridge/dbus-native/lib/put.js
var require_put = __commonJS({
  "node_modules/@homebridge/dbus-native/lib/put.js"(exports, module) {
    var assert = __require("assert");
    module.exports = Put;
    function Put() {
      if (!(this instanceof Put)) return new Put();
      var words = [];
      var len = 0;
      this.put = function(buf) {
        words.push({ buffer: buf });
        len += buf.length;
        return this;
      };
      this.word8 = function(x) {
        words.push({ bytes: 1, value: x });
        len += 1;
        return this;
      };
      this.floatle = function(x) {
        words.push({ bytes: "float", endian: "little", value: x });
        len += 4;
        return this;
      };
      [8, 16, 24, 32, 64].forEach(
        function(bits) {
          this["word" + bits + "be"] = function(x) {
            words.push({ endian: "big", bytes: bits / 8, value: x });
            len += bits / 8;
            return this;
          };
          this["word" + bits + "le"] = function(x) {
            words.push({ endian: "little", bytes: bits / 8, value: x });
            len += bits / 8;
            return this;
          };
        }.bind(this)
      );
      this.pad = function(bytes) {
        assert(
          Number.isInteger(bytes),
          "pad(bytes) must be supplied with an integer!"
        );
        words.push({ endian: "big", bytes, value: 0 });
        len += bytes;
        return this;
      };
      this.length = function() {
        return len;
      };
      this.buffer = function() {
        var buf = Buffer.alloc(len);
        var offset = 0;
        words.forEach(function(word) {
          if (word.buffer) {
            word.buffer.copy(buf, offset, 0);
            offset += word.buffer.length;
          } else if (word.bytes === "float") {
            buf.writeFloatLE(word.value, offset);
            offset += 4;
          } else {
            var big = word.endian === "big";
            var ix = big ? [(word.bytes - 1) * 8, -8] : [0, 8];
            for (var i = ix[0]; big ? i >= 0 : i < word.bytes * 8; i += ix[1]) {
              if (i >= 32) {
                buf[offset++] = Math.floor(word.value / Math.pow(2, i)) & 255;
              } else {
                buf[offset++] = word.value >> i & 255;
              }
            }
          }
        });
        return buf;
      };
      this.write = function(stream) {
        stream.write(this.buffer());
      };
    }
  }
});

// node_modules/@homebridge/dbus-native/lib/align.js
var require_align = __commonJS({
  "node_modules/@homebridge/dbus-native/lib/align.js"(exports) {
    var Buffer2 = require_safe_buffer().Buffer;
    function align(ps, n) {
      var pad = n - ps._offset % n;
      if (pad === 0 || pad === n) return;
      var padBuff = Buffer2.alloc(pad);
      ps.put(Buffer2.from(padBuff));
      ps._offset += pad;
    }
    exports.align = align;
  }
});

// node_modules/long/umd/index.js
var require_umd = __commonJS({
  "node_modules/long/umd/index.js"(exports, module) {
    (function(global, factory) {
      function preferDefault(exports2) {
        return exports2.default || exports2;
      }
      if (typeof define === "function" && define.amd) {
        define([], function() {
          var exports2 = {};
          factory(exports2);
          return preferDefault(exports2);
        });
      } else if (typeof exports === "object") {
        factory(exports);
        if (typeof module === "object") module.exports = preferDefault(exports);
      } else {
        (function() {
          var exports2 = {};
          factory(exports2);
          global.Long = preferDefault(exports2);
        })();
      }
    })(
      typeof globalThis !== "undefined" ? globalThis : typeof self !== "undefined" ? self : exports,
      function(_exports) {
        "use strict";
        Object.defineProperty(_exports, "__esModule", {
          value: true
        });
        _exports.default = void 0;
        var wasm = null;
        try {
          wasm = new WebAssembly.Instance(
            new WebAssembly.Module(
              new Uint8Array([
                // \0asm
                0,
                97,
                115,
                109,
                // version 1
                1,
                0,
                0,
                0,
                // section "type"
                1,
                13,
                2,
                // 0, () => i32
                96,
                0,
                1,
                127,
                // 1, (i32, i32, i32, i32) => i32
                96,
                4,
                127,
                127,
                127,
                127,
                1,
                127,
                // section "function"
                3,
                7,
                6,
                // 0, type 0
                0,
                // 1, type 1
                1,
                // 2, type 1
                1,
                // 3, type 1
                1,
                // 4, type 1
                1,
                // 5, type 1
                1,
                // section "global"
                6,
                6,
                1,
                // 0, "high", mutable i32
                127,
                1,
                65,
                0,
                11,
                // section "export"
                7,
                50,
                6,
                // 0, "mul"
                3,
                109,
                117,
                108,
                0,
                1,
                // 1, "div_s"
                5,
                100,
                105,
                118,
                95,
                115,
                0,
                2,
                // 2, "div_u"
                5,
                100,
                105,
                118,
                95,
                117,
                0,
                3,
                // 3, "rem_s"
                5,
                114,
                101,
                109,
                95,
                115,
                0,
                4,
                // 4, "rem_u"
                5,
                114,
                101,
                109,
                95,
                117,
                0,
                5,
                // 5, "get_high"
                8,
                103,
                101,
                116,
                95,
                104,
                105,
                103,
                104,
                0,
                0,
                // section "code"
                10,
                191,
                1,
                6,
                // 0, "get_high"
                4,
                0,
                35,
                0,
                11,
                // 1, "mul"
                36,
                1,
                1,
                126,
                32,
                0,
                173,
                32,
                1,
                173,
                66,
                32,
                134,
                132,
                32,
                2,
                173,
                32,
                3,
                173,
                66,
                32,
                134,
                132,
                126,
                34,
                4,
                66,
                32,
                135,
                167,
                36,
                0,
                32,
                4,
                167,
                11,
                // 2, "div_s"
                36,
                1,
                1,
                126,
                32,
                0,
                173,
                32,
                1,
                173,
                66,
                32,
                134,
                132,
                32,
                2,
                173,
                32,
                3,
                173,
                66,
                32,
                134,
                132,
                127,
                34,
                4,
                66,
                32,
                135,
                167,
                36,
                0,
                32,
                4,
                167,
                11,
                // 3, "div_u"
                36,
                1,
                1,
                126,
                32,
                0,
                173,
                32,
                1,
                173,
                66,
                32,
                134,
                132,
                32,
                2,
                173,
                32,
                3,
                173,
                66,
                32,
                134,
                132,
                128,
                34,
                4,
                66,
                32,
                135,
                167,
                36,
                0,
                32,
                4,
                167,
                11,
                // 4, "rem_s"
                36,
                1,
                1,
                126,
                32,
                0,
                173,
                32,
                1,
                173,
                66,
                32,
                134,
                132,
                32,
                2,
                173,
                32,
                3,
                173,
                66,
                32,
                134,
                132,
                129,
                34,
                4,
                66,
                32,
                135,
                167,
                36,
                0,
                32,
                4,
                167,
                11,
                // 5, "rem_u"
                36,
                1,
                1,
                126,
                32,
                0,
                173,
                32,
                1,
                173,
                66,
                32,
                134,
                132,
                32,
                2,
                173,
                32,
                3,
                173,
                66,
                32,
                134,
                132,
                130,
                34,
                4,
                66,
                32,
                135,
                167,
                36,
                0,
                32,
                4,
                167,
                11
              ])
            ),
            {}
          ).exports;
        } catch {
        }
        function Long(low, high, unsigned) {
          this.low = low | 0;
          this.high = high | 0;
          this.unsigned = !!unsigned;
        }
        Long.prototype.__isLong__;
        Object.defineProperty(Long.prototype, "__isLong__", {
          value: true
        });
        function isLong(obj) {
          return (obj && obj["__isLong__"]) === true;
        }
        function ctz32(value) {
          var c = Math.clz32(value & -value);
          return value ? 31 - c : c;
        }
        Long.isLong = isLong;
        var INT_CACHE = {};
        var UINT_CACHE = {};
        function fromInt(value, unsigned) {
          var obj, cachedObj, cache;
          if (unsigned) {
            value >>>= 0;
            if (cache = 0 <= value && value < 256) {
              cachedObj = UINT_CACHE[value];
              if (cachedObj) return cachedObj;
            }
            obj = fromBits(value, 0, true);
            if (cache) UINT_CACHE[value] = obj;
            return obj;
          } else {
            value |= 0;
            if (cache = -128 <= value && value < 128) {
              cachedObj = INT_CACHE[value];
              if (cachedObj) return cachedObj;
            }
            obj = fromBits(value, value < 0 ? -1 : 0, false);
            if (cache) INT_CACHE[value] = obj;
            return obj;
          }
        }
        Long.fromInt = fromInt;
        function fromNumber(value, unsigned) {
          if (isNaN(value)) return unsigned ? UZERO : ZERO;
          if (unsigned) {
            if (value < 0) return UZERO;
            if (value >= TWO_PWR_64_DBL) return MAX_UNSIGNED_VALUE;
          } else {
            if (value <= -TWO_PWR_63_DBL) return MIN_VALUE;
            if (value + 1 >= TWO_PWR_63_DBL) return MAX_VALUE;
          }
          if (value < 0) return fromNumber(-value, unsigned).neg();
          return fromBits(
            value % TWO_PWR_32_DBL | 0,
            value / TWO_PWR_32_DBL | 0,
            unsigned
          );
        }
        Long.fromNumber = fromNumber;
        function fromBits(lowBits, highBits, unsigned) {
          return new Long(lowBits, highBits, unsigned);
        }
        Long.fromBits = fromBits;
        var pow_dbl = Math.pow;
        function fromString(str, unsigned, radix) {
          if (str.length === 0) throw Error("empty string");
          if (typeof unsigned === "number") {
            radix = unsigned;
            unsigned = false;
          } else {
            unsigned = !!unsigned;
          }
          if (str === "NaN" || str === "Infinity" || str === "+Infinity" || str === "-Infinity")
            return unsigned ? UZERO : ZERO;
          radix = radix || 10;
          if (radix < 2 || 36 < radix) throw RangeError("radix");
          var p;
          if ((p = str.indexOf("-")) > 0) throw Error("interior hyphen");
          else if (p === 0) {
            return fromString(str.substring(1), unsigned, radix).neg();
          }
          var radixToPower = fromNumber(pow_dbl(radix, 8));
          var result = ZERO;
          for (var i = 0; i < str.length; i += 8) {
            var size = Math.min(8, str.length - i), value = parseInt(str.substring(i, i + size), radix);
            if (size < 8) {
              var power = fromNumber(pow_dbl(radix, size));
              result = result.mul(power).add(fromNumber(value));
            } else {
              result = result.mul(radixToPower);
              result = result.add(fromNumber(value));
            }
          }
          result.unsigned = unsigned;
          return result;
        }
        Long.fromString = fromString;
        function fromValue(val, unsigned) {
          if (typeof val === "number") return fromNumber(val, unsigned);
          if (typeof val === "string") return fromString(val, unsigned);
          return fromBits(
            val.low,
            val.high,
            typeof unsigned === "boolean" ? unsigned : val.unsigned
          );
        }
        Long.fromValue = fromValue;
        var TWO_PWR_16_DBL = 1 << 16;
        var TWO_PWR_24_DBL = 1 << 24;
        var TWO_PWR_32_DBL = TWO_PWR_16_DBL * TWO_PWR_16_DBL;
        var TWO_PWR_64_DBL = TWO_PWR_32_DBL * TWO_PWR_32_DBL;
        var TWO_PWR_63_DBL = TWO_PWR_64_DBL / 2;
        var TWO_PWR_24 = fromInt(TWO_PWR_24_DBL);
        var ZERO = fromInt(0);
        Long.ZERO = ZERO;
        var UZERO = fromInt(0, true);
        Long.UZERO = UZERO;
        var ONE = fromInt(1);
        Long.ONE = ONE;
        var UONE = fromInt(1, true);
        Long.UONE = UONE;
        var NEG_ONE = fromInt(-1);
        Long.NEG_ONE = NEG_ONE;
        var MAX_VALUE = fromBits(4294967295 | 0, 2147483647 | 0, false);
        Long.MAX_VALUE = MAX_VALUE;
        var MAX_UNSIGNED_VALUE = fromBits(4294967295 | 0, 4294967295 | 0, true);
        Long.MAX_UNSIGNED_VALUE = MAX_UNSIGNED_VALUE;
        var MIN_VALUE = fromBits(0, 2147483648 | 0, false);
        Long.MIN_VALUE = MIN_VALUE;
        var LongPrototype = Long.prototype;
        LongPrototype.toInt = function toInt() {
          return this.unsigned ? this.low >>> 0 : this.low;
        };
        LongPrototype.toNumber = function toNumber() {
          if (this.unsigned)
            return (this.high >>> 0) * TWO_PWR_32_DBL + (this.low >>> 0);
          return this.high * TWO_PWR_32_DBL + (this.low >>> 0);
        };
        LongPrototype.toString = function toString(radix) {
          radix = radix || 10;
          if (radix < 2 || 36 < radix) throw RangeError("radix");
          if (this.isZero()) return "0";
          if (this.isNegative()) {
            if (this.eq(MIN_VALUE)) {
              var radixLong = fromNumber(radix), div = this.div(radixLong), rem1 = div.mul(radixLong).sub(this);
              return div.toString(radix) + rem1.toInt().toString(radix);
            } else return "-" + this.neg().toString(radix);
          }
          var radixToPower = fromNumber(pow_dbl(radix, 6), this.unsigned), rem = this;
          var result = "";
          while (true) {
            var remDiv = rem.div(radixToPower), intval = rem.sub(remDiv.mul(radixToPower)).toInt() >>> 0, digits = intval.toString(radix);
            rem = remDiv;
            if (rem.isZero()) return digits + result;
            else {
              while (digits.length < 6) digits = "0" + digits;
              result = "" + digits + result;
            }
          }
        };
        LongPrototype.getHighBits = function getHighBits() {
          return this.high;
        };
        LongPrototype.getHighBitsUnsigned = function getHighBitsUnsigned() {
          return this.high >>> 0;
        };
        LongPrototype.getLowBits = function getLowBits() {
          return this.low;
        };
        LongPrototype.getLowBitsUnsigned = function getLowBitsUnsigned() {
          return this.low >>> 0;
        };
        LongPrototype.getNumBitsAbs = function getNumBitsAbs() {
          if (this.isNegative())
            return this.eq(MIN_VALUE) ? 64 : this.neg().getNumBitsAbs();
          var val = this.high != 0 ? this.high : this.low;
          for (var bit = 31; bit > 0; bit--) if ((val & 1 << bit) != 0) break;
          return this.high != 0 ? bit + 33 : bit + 1;
        };
        LongPrototype.isSafeInteger = function isSafeInteger() {
          var top11Bits = this.high >> 21;
          if (!top11Bits) return true;
          if (this.unsigned) return false;
          return top11Bits === -1 && !(this.low === 0 && this.high === -2097152);
        };
        LongPrototype.isZero = function isZero() {
          return this.high === 0 && this.low === 0;
        };
        LongPrototype.eqz = LongPrototype.isZero;
        LongPrototype.isNegative = function isNegative() {
          return !this.unsigned && this.high < 0;
        };
        LongPrototype.isPositive = function isPositive() {
          return this.unsigned || this.high >= 0;
        };
        LongPrototype.isOdd = function isOdd() {
          return (this.low & 1) === 1;
        };
        LongPrototype.isEven = function isEven() {
          return (this.low & 1) === 0;
        };
        LongPrototype.equals = function equals(other) {
          if (!isLong(other)) other = fromValue(other);
          if (this.unsigned !== other.unsigned && this.high >>> 31 === 1 && other.high >>> 31 === 1)
            return false;
          return this.high === other.high && this.low === other.low;
        };
        LongPrototype.eq = LongPrototype.equals;
        LongPrototype.notEquals = function notEquals(other) {
          return !this.eq(
            /* validates */
            other
          );
        };
        LongPrototype.neq = LongPrototype.notEquals;
        LongPrototype.ne = LongPrototype.notEquals;
        LongPrototype.lessThan = function lessThan(other) {
          return this.comp(
            /* validates */
            other
          ) < 0;
        };
        LongPrototype.lt = LongPrototype.lessThan;
        LongPrototype.lessThanOrEqual = function lessThanOrEqual(other) {
          return this.comp(
            /* validates */
            other
          ) <= 0;
        };
        LongPrototype.lte = LongPrototype.lessThanOrEqual;
        LongPrototype.le = LongPrototype.lessThanOrEqual;
        LongPrototype.greaterThan = function greaterThan(other) {
          return this.comp(
            /* validates */
            other
          ) > 0;
        };
        LongPrototype.gt = LongPrototype.greaterThan;
        LongPrototype.greaterThanOrEqual = function greaterThanOrEqual(other) {
          return this.comp(
            /* validates */
            other
          ) >= 0;
        };
        LongPrototype.gte = LongPrototype.greaterThanOrEqual;
        LongPrototype.ge = LongPrototype.greaterThanOrEqual;
        LongPrototype.compare = function compare(other) {
          if (!isLong(other)) other = fromValue(other);
          if (this.eq(other)) return 0;
          var thisNeg = this.isNegative(), otherNeg = other.isNegative();
          if (thisNeg && !otherNeg) return -1;
          if (!thisNeg && otherNeg) return 1;
          if (!this.unsigned) return this.sub(other).isNegative() ? -1 : 1;
          return other.high >>> 0 > this.high >>> 0 || other.high === this.high && other.low >>> 0 > this.low >>> 0 ? -1 : 1;
        };
        LongPrototype.comp = LongPrototype.compare;
        LongPrototype.negate = function negate() {
          if (!this.unsigned && this.eq(MIN_VALUE)) return MIN_VALUE;
          return this.not().add(ONE);
        };
        LongPrototype.neg = LongPrototype.negate;
        LongPrototype.add = function add(addend) {
          if (!isLong(addend)) addend = fromValue(addend);
          var a48 = this.high >>> 16;
          var a32 = this.high & 65535;
          var a16 = this.low >>> 16;
          var a00 = this.low & 65535;
          var b48 = addend.high >>> 16;
          var b32 = addend.high & 65535;
          var b16 = addend.low >>> 16;
          var b00 = addend.low & 65535;
          var c48 = 0, c32 = 0, c16 = 0, c00 = 0;
          c00 += a00 + b00;
          c16 += c00 >>> 16;
          c00 &= 65535;
          c16 += a16 + b16;
          c32 += c16 >>> 16;
          c16 &= 65535;
          c32 += a32 + b32;
          c48 += c32 >>> 16;
          c32 &= 65535;
          c48 += a48 + b48;
          c48 &= 65535;
          return fromBits(c16 << 16 | c00, c48 << 16 | c32, this.unsigned);
        };
        LongPrototype.subtract = function subtract(subtrahend) {
          if (!isLong(subtrahend)) subtrahend = fromValue(subtrahend);
          return this.add(subtrahend.neg());
        };
        LongPrototype.sub = LongPrototype.subtract;
        LongPrototype.multiply = function multiply(multiplier) {
          if (this.isZero()) return this;
          if (!isLong(multiplier)) multiplier = fromValue(multiplier);
          if (wasm) {
            var low = wasm["mul"](
              this.low,
              this.high,
              multiplier.low,
              multiplier.high
            );
            return fromBits(low, wasm["get_high"](), this.unsigned);
          }
          if (multiplier.isZero()) return this.unsigned ? UZERO : ZERO;
          if (this.eq(MIN_VALUE)) return multiplier.isOdd() ? MIN_VALUE : ZERO;
          if (multiplier.eq(MIN_VALUE)) return this.isOdd() ? MIN_VALUE : ZERO;
          if (this.isNegative()) {
            if (multiplier.isNegative()) return this.neg().mul(multiplier.neg());
            else return this.neg().mul(multiplier).neg();
          } else if (multiplier.isNegative())
            return this.mul(multiplier.neg()).neg();
          if (this.lt(TWO_PWR_24) && multiplier.lt(TWO_PWR_24))
            return fromNumber(
              this.toNumber() * multiplier.toNumber(),
              this.unsigned
            );
          var a48 = this.high >>> 16;
          var a32 = this.high & 65535;
          var a16 = this.low >>> 16;
          var a00 = this.low & 65535;
          var b48 = multiplier.high >>> 16;
          var b32 = multiplier.high & 65535;
          var b16 = multiplier.low >>> 16;
          var b00 = multiplier.low & 65535;
          var c48 = 0, c32 = 0, c16 = 0, c00 = 0;
          c00 += a00 * b00;
          c16 += c00 >>> 16;
          c00 &= 65535;
          c16 += a16 * b00;
          c32 += c16 >>> 16;
          c16 &= 65535;
          c16 += a00 * b16;
          c32 += c16 >>> 16;
          c16 &= 65535;
          c32 += a32 * b00;
          c48 += c32 >>> 16;
          c32 &= 65535;
          c32 += a16 * b16;
          c48 += c32 >>> 16;
          c32 &= 65535;
          c32 += a00 * b32;
          c48 += c32 >>> 16;
          c32 &= 65535;
          c48 += a48 * b00 + a32 * b16 + a16 * b32 + a00 * b48;
          c48 &= 65535;
          return fromBits(c16 << 16 | c00, c48 << 16 | c32, this.unsigned);
        };
        LongPrototype.mul = LongPrototype.multiply;
        LongPrototype.divide = function divide(divisor) {
          if (!isLong(divisor)) divisor = fromValue(divisor);
          if (divisor.isZero()) throw Error("division by zero");
          if (wasm) {
            if (!this.unsigned && this.high === -2147483648 && divisor.low === -1 && divisor.high === -1) {
              return this;
            }
            var low = (this.unsigned ? wasm["div_u"] : wasm["div_s"])(
              this.low,
              this.high,
              divisor.low,
              divisor.high
            );
            return fromBits(low, wasm["get_high"](), this.unsigned);
          }
          if (this.isZero()) return this.unsigned ? UZERO : ZERO;
          var approx, rem, res;
          if (!this.unsigned) {
            if (this.eq(MIN_VALUE)) {
              if (divisor.eq(ONE) || divisor.eq(NEG_ONE))
                return MIN_VALUE;
              else if (divisor.eq(MIN_VALUE)) return ONE;
              else {
                var halfThis = this.shr(1);
                approx = halfThis.div(divisor).shl(1);
                if (approx.eq(ZERO)) {
                  return divisor.isNegative() ? ONE : NEG_ONE;
                } else {
                  rem = this.sub(divisor.mul(approx));
                  res = approx.add(rem.div(divisor));
                  return res;
                }
              }
            } else if (divisor.eq(MIN_VALUE)) return this.unsigned ? UZERO : ZERO;
            if (this.isNegative()) {
              if (divisor.isNegative()) return this.neg().div(divisor.neg());
              return this.neg().div(divisor).neg();
            } else if (divisor.isNegative()) return this.div(divisor.neg()).neg();
            res = ZERO;
          } else {
            if (!divisor.unsigned) divisor = divisor.toUnsigned();
            if (divisor.gt(this)) return UZERO;
            if (divisor.gt(this.shru(1)))
              return UONE;
            res = UZERO;
          }
          rem = this;
          while (rem.gte(divisor)) {
            approx = Math.max(1, Math.floor(rem.toNumber() / divisor.toNumber()));
            var log2 = Math.ceil(Math.log(approx) / Math.LN2), delta = log2 <= 48 ? 1 : pow_dbl(2, log2 - 48), approxRes = fromNumber(approx), approxRem = approxRes.mul(divisor);
            while (approxRem.isNegative() || approxRem.gt(rem)) {
              approx -= delta;
              approxRes = fromNumber(approx, this.unsigned);
              approxRem = approxRes.mul(divisor);
            }
            if (approxRes.isZero()) approxRes = ONE;
            res = res.add(approxRes);
            rem = rem.sub(approxRem);
          }
          return res;
        };
        LongPrototype.div = LongPrototype.divide;
        LongPrototype.modulo = function modulo(divisor) {
          if (!isLong(divisor)) divisor = fromValue(divisor);
          if (wasm) {
            var low = (this.unsigned ? wasm["rem_u"] : wasm["rem_s"])(
              this.low,
              this.high,
              divisor.low,
              divisor.high
            );
            return fromBits(low, wasm["get_high"](), this.unsigned);
          }
          return this.sub(this.div(divisor).mul(divisor));
        };
        LongPrototype.mod = LongPrototype.modulo;
        LongPrototype.rem = LongPrototype.modulo;
        LongPrototype.not = function not() {
          return fromBits(~this.low, ~this.high, this.unsigned);
        };
        LongPrototype.countLeadingZeros = function countLeadingZeros() {
          return this.high ? Math.clz32(this.high) : Math.clz32(this.low) + 32;
        };
        LongPrototype.clz = LongPrototype.countLeadingZeros;
        LongPrototype.countTrailingZeros = function countTrailingZeros() {
          return this.low ? ctz32(this.low) : ctz32(this.high) + 32;
        };
        LongPrototype.ctz = LongPrototype.countTrailingZeros;
        LongPrototype.and = function and(other) {
          if (!isLong(other)) other = fromValue(other);
          return fromBits(
            this.low & other.low,
            this.high & other.high,
            this.unsigned
          );
        };
        LongPrototype.or = function or(other) {
          if (!isLong(other)) other = fromValue(other);
          return fromBits(
            this.low | other.low,
            this.high | other.high,
            this.unsigned
          );
        };
        LongPrototype.xor = function xor(other) {
          if (!isLong(other)) other = fromValue(other);
          return fromBits(
            this.low ^ other.low,
            this.high ^ other.high,
            this.unsigned
          );
        };
        LongPrototype.shiftLeft = function shiftLeft(numBits) {
          if (isLong(numBits)) numBits = numBits.toInt();
          if ((numBits &= 63) === 0) return this;
          else if (numBits < 32)
            return fromBits(
              this.low << numBits,
              this.high << numBits | this.low >>> 32 - numBits,
              this.unsigned
            );
          else return fromBits(0, this.low << numBits - 32, this.unsigned);
        };
        LongPrototype.shl = LongPrototype.shiftLeft;
        LongPrototype.shiftRight = function shiftRight(numBits) {
          if (isLong(numBits)) numBits = numBits.toInt();
          if ((numBits &= 63) === 0) return this;
          else if (numBits < 32)
            return fromBits(
              this.low >>> numBits | this.high << 32 - numBits,
              this.high >> numBits,
              this.unsigned
            );
          else
            return fromBits(
              this.high >> numBits - 32,
              this.high >= 0 ? 0 : -1,
              this.unsigned
            );
        };
        LongPrototype.shr = LongPrototype.shiftRight;
        LongPrototype.shiftRightUnsigned = function shiftRightUnsigned(numBits) {
          if (isLong(numBits)) numBits = numBits.toInt();
          if ((numBits &= 63) === 0) return this;
          if (numBits < 32)
            return fromBits(
              this.low >>> numBits | this.high << 32 - numBits,
              this.high >>> numBits,
              this.unsigned
            );
          if (numBits === 32) return fromBits(this.high, 0, this.unsigned);
          return fromBits(this.high >>> numBits - 32, 0, this.unsigned);
        };
        LongPrototype.shru = LongPrototype.shiftRightUnsigned;
        LongPrototype.shr_u = LongPrototype.shiftRightUnsigned;
        LongPrototype.rotateLeft = function rotateLeft(numBits) {
          var b;
          if (isLong(numBits)) numBits = numBits.toInt();
          if ((numBits &= 63) === 0) return this;
          if (numBits === 32) return fromBits(this.high, this.low, this.unsigned);
          if (numBits < 32) {
            b = 32 - numBits;
            return fromBits(
              this.low << numBits | this.high >>> b,
              this.high << numBits | this.low >>> b,
              this.unsigned
            );
          }
          numBits -= 32;
          b = 32 - numBits;
          return fromBits(
            this.high << numBits | this.low >>> b,
            this.low << numBits | this.high >>> b,
            this.unsigned
          );
        };
        LongPrototype.rotl = LongPrototype.rotateLeft;
        LongPrototype.rotateRight = function rotateRight(numBits) {
          var b;
          if (isLong(numBits)) numBits = numBits.toInt();
          if ((numBits &= 63) === 0) return this;
          if (numBits === 32) return fromBits(this.high, this.low, this.unsigned);
          if (numBits < 32) {
            b = 32 - numBits;
            return fromBits(
              this.high << b | this.low >>> numBits,
              this.low << b | this.high >>> numBits,
              this.unsigned
            );
          }
          numBits -= 32;
          b = 32 - numBits;
          return fromBits(
            this.low << b | this.high >>> numBits,
            this.high << b | this.low >>> numBits,
            this.unsigned
          );
        };
        LongPrototype.rotr = LongPrototype.rotateRight;
        LongPrototype.toSigned = function toSigned() {
          if (!this.unsigned) return this;
          return fromBits(this.low, this.high, false);
        };
        LongPrototype.toUnsigned = function toUnsigned() {
          if (this.unsigned) return this;
          return fromBits(this.low, this.high, true);
        };
        LongPrototype.toBytes = function toBytes(le) {
          return le ? this.toBytesLE() : this.toBytesBE();
        };
        LongPrototype.toBytesLE = function toBytesLE() {
          var hi = this.high, lo = this.low;
          return [
            lo & 255,
            lo >>> 8 & 255,
            lo >>> 16 & 255,
            lo >>> 24,
            hi & 255,
            hi >>> 8 & 255,
            hi >>> 16 & 255,
            hi >>> 24
          ];
        };
        LongPrototype.toBytesBE = function toBytesBE() {
          var hi = this.high, lo = this.low;
          return [
            hi >>> 24,
            hi >>> 16 & 255,
            hi >>> 8 & 255,
            hi & 255,
            lo >>> 24,
            lo >>> 16 & 255,
            lo >>> 8 & 255,
            lo & 255
          ];
        };
        Long.fromBytes = function fromBytes(bytes, unsigned, le) {
          return le ? Long.fromBytesLE(bytes, unsigned) : Long.fromBytesBE(bytes, unsigned);
        };
        Long.fromBytesLE = function fromBytesLE(bytes, unsigned) {
          return new Long(
            bytes[0] | bytes[1] << 8 | bytes[2] << 16 | bytes[3] << 24,
            bytes[4] | bytes[5] << 8 | bytes[6] << 16 | bytes[7] << 24,
            unsigned
          );
        };
        Long.fromBytesBE = function fromBytesBE(bytes, unsigned) {
          return new Long(
            bytes[4] << 24 | bytes[5] << 16 | bytes[6] << 8 | bytes[7],
            bytes[0] << 24 | bytes[1] << 16 | bytes[2] << 8 | bytes[3],
            unsigned
          );
        };
        if (typeof BigInt === "function") {
          Long.fromBigInt = function fromBigInt(value, unsigned) {
            var lowBits = Number(BigInt.asIntN(32, value));
            var highBits = Number(BigInt.asIntN(32, value >> BigInt(32)));
            return fromBits(lowBits, highBits, unsigned);
          };
          Long.fromValue = function fromValueWithBigInt(value, unsigned) {
            if (typeof value === "bigint") return Long.fromBigInt(value, unsigned);
            return fromValue(value, unsigned);
          };
          LongPrototype.toBigInt = function toBigInt() {
            var lowBigInt = BigInt(this.low >>> 0);
            var highBigInt = BigInt(this.unsigned ? this.high >>> 0 : this.high);
            return highBigInt << BigInt(32) | lowBigInt;
          };
        }
        var _default = _exports.default = Long;
      }
    );
  }
});

// node_modules/@homebridge/dbus-native/lib/marshallers.js
var require_marshallers = __commonJS({
  "node_modules/@homebridge/dbus-native/lib/marshallers.js"(exports) {
    var Buffer2 = require_safe_buffer().Buffer;
    var align = require_align().align;
    var parseSignature = require_signature();
    var Long = require_umd();
    var MakeSimpleMarshaller = function(signature) {
      var marshaller = {};
      function checkValidString(data) {
        if (typeof data !== "string") {
          throw new Error(`Data: ${data} was not of type string`);
        } else if (data.indexOf("\0") !== -1) {
          throw new Error("String contains null byte");
        }
      }
      function checkValidSignature(data) {
        if (data.length > 255) {
          throw new Error(
            `Data: ${data} is too long for signature type (${data.length} > 255)`
          );
        }
        var parenCount = 0;
        for (var ii = 0; ii < data.length; ++ii) {
          if (parenCount > 32) {
            throw new Error(
              `Maximum container type nesting exceeded in signature type:${data}`
            );
          }
          switch (data[ii]) {
            case "(":
              ++parenCount;
              break;
            case ")":
              --parenCount;
              break;
            default:
              break;
          }
        }
        parseSignature(data);
      }
      switch (signature) {
        case "o":
        // object path
        // TODO: verify object path here?
        case "s":
          marshaller.check = function(data) {
            checkValidString(data);
          };
          marshaller.marshall = function(ps, data) {
            this.check(data);
            align(ps, 4);
            const buff = Buffer2.from(data, "utf8");
            ps.word32le(buff.length).put(buff).word8(0);
            ps._offset += 5 + buff.length;
          };
          break;
        case "g":
          marshaller.check = function(data) {
            checkValidString(data);
            checkValidSignature(data);
          };
          marshaller.marshall = function(ps, data) {
            this.check(data);
            const buff = Buffer2.from(data, "ascii");
            ps.word8(data.length).put(buff).word8(0);
            ps._offset += 2 + buff.length;
          };
          break;
        case "y":
          marshaller.check = function(data) {
            checkInteger(data);
            checkRange(0, 255, data);
          };
          marshaller.marshall = function(ps, data) {
            this.check(data);
            ps.word8(data);
            ps._offset++;
          };
          break;
        case "b":
          marshaller.check = function(data) {
            checkBoolean(data);
          };
          marshaller.marshall = function(ps, data) {
            this.check(data);
            data = data ? 1 : 0;
            align(ps, 4);
            ps.word32le(data);
            ps._offset += 4;
          };
          break;
        case "n":
          marshaller.check = function(data) {
            checkInteger(data);
            checkRange(-32767 - 1, 32767, data);
          };
          marshaller.marshall = function(ps, data) {
            this.check(data);
            align(ps, 2);
            const buff = Buffer2.alloc(2);
            buff.writeInt16LE(parseInt(data), 0);
            ps.put(buff);
            ps._offset += 2;
          };
          break;
        case "q":
          marshaller.check = function(data) {
            checkInteger(data);
            checkRange(0, 65535, data);
          };
          marshaller.marshall = function(ps, data) {
            this.check(data);
            align(ps, 2);
            ps.word16le(data);
            ps._offset += 2;
          };
          break;
        case "i":
          marshaller.check = function(data) {
            checkInteger(data);
            checkRange(-2147483647 - 1, 2147483647, data);
          };
          marshaller.marshall = function(ps, data) {
            this.check(data);
            align(ps, 4);
            const buff = Buffer2.alloc(4);
            buff.writeInt32LE(parseInt(data), 0);
            ps.put(buff);
            ps._offset += 4;
          };
          break;
        case "u":
          marshaller.check = function(data) {
            checkInteger(data);
            checkRange(0, 4294967295, data);
          };
          marshaller.marshall = function(ps, data) {
            this.check(data);
            align(ps, 4);
            ps.word32le(data);
            ps._offset += 4;
          };
          break;
        case "t":
          marshaller.check = function(data) {
            return checkLong(data, false);
          };
          marshaller.marshall = function(ps, data) {
            data = this.check(data);
            align(ps, 8);
            ps.word32le(data.low);
            ps.word32le(data.high);
            ps._offset += 8;
          };
          break;
        case "x":
          marshaller.check = function(data) {
            return checkLong(data, true);
          };
          marshaller.marshall = function(ps, data) {
            data = this.check(data);
            align(ps, 8);
            ps.word32le(data.low);
            ps.word32le(data.high);
            ps._offset += 8;
          };
          break;
        case "d":
          marshaller.check = function(data) {
            if (typeof data !== "number") {
              throw new Error(`Data: ${data} was not of type number`);
            } else if (Number.isNaN(data)) {
              throw new Error(`Data: ${data} was not a number`);
            } else if (!Number.isFinite(data)) {
              throw new Error("Number outside range");
            }
          };
          marshaller.marshall = function(ps, data) {
            this.check(data);
            align(ps, 8);
            const buff = Buffer2.alloc(8);
            buff.writeDoubleLE(parseFloat(data), 0);
            ps.put(buff);
            ps._offset += 8;
          };
          break;
        default:
          throw new Error(`Unknown data type format: ${signature}`);
      }
      return marshaller;
    };
    exports.MakeSimpleMarshaller = MakeSimpleMarshaller;
    var checkRange = function(minValue, maxValue, data) {
      if (data > maxValue || data < minValue) {
        throw new Error("Number outside range");
      }
    };
    var checkInteger = function(data) {
      if (typeof data !== "number") {
        throw new Error(`Data: ${data} was not of type number`);
      }
      if (Math.floor(data) !== data) {
        throw new Error(`Data: ${data} was not an integer`);
      }
    };
    var checkBoolean = function(data) {
      if (!(typeof data === "boolean" || data === 0 || data === 1))
        throw new Error(`Data: ${data} was not of type boolean`);
    };
    var makeLong = function(val, signed) {
      if (val instanceof Long) return val;
      if (val instanceof Number) val = val.valueOf();
      if (typeof val === "number") {
        try {
          checkInteger(val);
          if (signed) {
            checkRange(-9007199254740991, 9007199254740991, val);
          } else {
            checkRange(0, 9007199254740991, val);
          }
        } catch (e) {
          e.message += " (Number type can only carry 53 bit integer)";
          throw e;
        }
        try {
          return Long.fromNumber(val, !signed);
        } catch (e) {
          e.message = `Error converting number to 64bit integer "${e.message}"`;
          throw e;
        }
      }
      if (typeof val === "string" || val instanceof String) {
        var radix = 10;
        val = val.trim().toUpperCase();
        if (val.substring(0, 2) === "0X") {
          radix = 16;
          val = val.substring(2);
        } else if (val.substring(0, 3) === "-0X") {
          radix = 16;
          val = `-${val.substring(3)}`;
        }
        val = val.replace(/^0+(?=\d)/, "");
        var data;
        try {
          data = Long.fromString(val, !signed, radix);
        } catch (e) {
          e.message = `Error converting string to 64bit integer '${e.message}'`;
          throw e;
        }
        if (data.toString(radix).toUpperCase() !== val)
          throw new Error(
            `Data: '${val}' did not convert correctly to ${signed ? "signed" : "unsigned"} 64 bit`
          );
        return data;
      }
      try {
        return Long.fromBits(val.low, val.high, val.unsigned);
      } catch (e) {
        e.message = `Error converting object to 64bit integer '${e.message}'`;
        throw e;
      }
    };
    var checkLong = function(data, signed) {
      if (!Long.isLong(data)) {
        data = makeLong(data, signed);
      }
      if (signed) {
        if (data.unsigned)
          throw new Error(
            "Longjs object is unsigned, but marshalling into signed 64 bit field"
          );
        if (data.gt(Long.MAX_VALUE) || data.lt(Long.MIN_VALUE)) {
          throw new Error(`Data: ${data} was out of range (64-bit signed)`);
        }
      } else {
        if (!data.unsigned)
          throw new Error(
            "Longjs object is signed, but marshalling into unsigned 64 bit field"
          );
        if (data.gt(Long.MAX_UNSIGNED_VALUE) || data.lt(0)) {
          throw new Error(`Data: ${data} was out of range (64-bit unsigned)`);
        }
      }
      return data;
    };
  }
});

// node_modules/@homebridge/dbus-native/lib/marshall.js
var require_marshall = __commonJS({
  "node_modules/@homebridge/dbus-native/lib/marshall.js"(exports, module) {
    var assert = __require("assert");
    var parseSignature = require_signature();
    var put = require_put();
    var Marshallers = require_marshallers();
    var align = require_align().align;
    module.exports = function marshall2(signature, data, offset) {
      if (typeof offset === "undefined") offset = 0;
      var tree = parseSignature(signature);
      if (!Array.isArray(data) || data.length !== tree.length) {
        throw new Error(
          `message body does not match message signature. Body:${JSON.stringify(
            data
          )}, signature:${signature}`
        );
      }
      var putstream = put();
      putstream._offset = offset;
      var buf = writeStruct(putstream, tree, data).buffer();
      return buf;
    };
    function writeStruct(ps, tree, data) {
      if (tree.length !== data.length) {
        throw new Error("Invalid struct data");
      }
      for (var i = 0; i < tree.length; ++i) {
        write(ps, tree[i], data[i]);
      }
      return ps;
    }
    function write(ps, ele, data) {
      switch (ele.type) {
        case "(":
        case "{":
          align(ps, 8);
          writeStruct(ps, ele.child, data);
          break;
        case "a":
          var arrPut = put();
          arrPut._offset = ps._offset;
          var _offset = arrPut._offset;
          writeSimple(arrPut, "u", 0);
          var lengthOffset = arrPut._offset - 4 - _offset;
          if (["x", "t", "d", "{", "("].indexOf(ele.child[0].type) !== -1)
            align(arrPut, 8);
          var startOffset = arrPut._offset;
          for (var i = 0; i < data.length; ++i)
            write(arrPut, ele.child[0], data[i]);
          var arrBuff = arrPut.buffer();
          var length = arrPut._offset - startOffset;
          arrBuff.writeUInt32LE(length, lengthOffset);
          ps.put(arrBuff);
          ps._offset += arrBuff.length;
          break;
        case "v":
          assert.equal(data.length, 2, "variant data should be [signature, data]");
          var signatureEle = {
            type: "g",
            child: []
          };
          write(ps, signatureEle, data[0]);
          var tree = parseSignature(data[0]);
          assert(tree.length === 1);
          write(ps, tree[0], data[1]);
          break;
        default:
          return writeSimple(ps, ele.type, data);
      }
    }
    var stringTypes = ["g", "o", "s"];
    function writeSimple(ps, type, data) {
      if (typeof data === "undefined")
        throw new Error(
          "Serialisation of JS 'undefined' type is not supported by d-bus"
        );
      if (data === null)
        throw new Error("Serialisation of null value is not supported by d-bus");
      if (Buffer.isBuffer(data)) data = data.toString();
      if (stringTypes.indexOf(type) !== -1 && typeof data !== "string") {
        throw new Error(
          `Expected string or buffer argument, got ${JSON.stringify(
            data
          )} of type '${type}'`
        );
      }
      var simpleMarshaller = Marshallers.MakeSimpleMarshaller(type);
      simpleMarshaller.marshall(ps, data);
      return ps;
    }
  }
});

// node_modules/@homebridge/dbus-native/lib/dbus-buffer.js
var require_dbus_buffer = __commonJS({
  "node_modules/@homebridge/dbus-native/lib/dbus-buffer.js"(exports, module) {
    var Long = require_umd();
    var parseSignature = require_signature();
    function DBusBuffer(buffer, startPos, options) {
      if (typeof options !== "object") {
        options = { ayBuffer: true, ReturnLongjs: false };
      } else if (options.ayBuffer === void 0) {
        options.ayBuffer = true;
      }
      this.options = options;
      this.buffer = buffer;
      this.le = options.littleEndian !== false;
      this.startPos = startPos ? startPos : 0, this.pos = 0;
    }
    DBusBuffer.prototype.align = function(power) {
      var allbits = (1 << power) - 1;
      var paddedOffset = this.pos + this.startPos + allbits >> power << power;
      this.pos = paddedOffset - this.startPos;
    };
    DBusBuffer.prototype.readInt8 = function() {
      this.pos++;
      return this.buffer[this.pos - 1];
    };
    DBusBuffer.prototype.readSInt16 = function() {
      this.align(1);
      var res = this.le ? this.buffer.readInt16LE(this.pos) : this.buffer.readInt16BE(this.pos);
      this.pos += 2;
      return res;
    };
    DBusBuffer.prototype.readInt16 = function() {
      this.align(1);
      var res = this.le ? this.buffer.readUInt16LE(this.pos) : this.buffer.readUInt16BE(this.pos);
      this.pos += 2;
      return res;
    };
    DBusBuffer.prototype.readSInt32 = function() {
      this.align(2);
      var res = this.le ? this.buffer.readInt32LE(this.pos) : this.buffer.readInt32BE(this.pos);
      this.pos += 4;
      return res;
    };
    DBusBuffer.prototype.readInt32 = function() {
      this.align(2);
      var res = this.le ? this.buffer.readUInt32LE(this.pos) : this.buffer.readUInt32BE(this.pos);
      this.pos += 4;
      return res;
    };
    DBusBuffer.prototype.readDouble = function() {
      this.align(3);
      var res = this.le ? this.buffer.readDoubleLE(this.pos) : this.buffer.readDoubleBE(this.pos);
      this.pos += 8;
      return res;
    };
    DBusBuffer.prototype.readString = function(len) {
      if (len === 0) {
        this.pos++;
        return "";
      }
      var res = this.buffer.toString("utf8", this.pos, this.pos + len);
      this.pos += len + 1;
      return res;
    };
    DBusBuffer.prototype.readTree = function readTree(tree) {
      switch (tree.type) {
        case "(":
        case "{":
        case "r":
          this.align(3);
          return this.readStruct(tree.child);
        case "a":
          if (!tree.child || tree.child.length !== 1)
            throw new Error("Incorrect array element signature");
          var arrayBlobLength = this.readInt32();
          return this.readArray(tree.child[0], arrayBlobLength);
        case "v":
          return this.readVariant();
        default:
          return this.readSimpleType(tree.type);
      }
    };
    DBusBuffer.prototype.read = function read(signature) {
      var tree = parseSignature(signature);
      return this.readStruct(tree);
    };
    DBusBuffer.prototype.readVariant = function readVariant() {
      var signature = this.readSimpleType("g");
      var tree = parseSignature(signature);
      return [tree, this.readStruct(tree)];
    };
    DBusBuffer.prototype.readStruct = function readStruct(struct) {
      var result = [];
      for (var i = 0; i < struct.length; ++i) {
        result.push(this.readTree(struct[i]));
      }
      return result;
    };
    DBusBuffer.prototype.readArray = function readArray(eleType, arrayBlobSize) {
      var result;
      var start = this.pos;
      if (eleType.type === "y" && this.options.ayBuffer) {
        this.pos += arrayBlobSize;
        return this.buffer.slice(start, this.pos);
      }
      if (["x", "t", "d", "{", "(", "r"].indexOf(eleType.type) !== -1)
        this.align(3);
      var end = this.pos + arrayBlobSize;
      result = [];
      while (this.pos < end) result.push(this.readTree(eleType));
      return result;
    };
    DBusBuffer.prototype.readSimpleType = function readSimpleType(t) {
      var data, len, word0, word1;
      switch (t) {
        case "y":
          return this.readInt8();
        case "b":
          return this.readInt32() ? true : false;
        case "n":
          return this.readSInt16();
        case "q":
          return this.readInt16();
        case "u":
          return this.readInt32();
        case "i":
          return this.readSInt32();
        case "g":
          len = this.readInt8();
          return this.readString(len);
        case "s":
        case "o":
          len = this.readInt32();
          return this.readString(len);
        // TODO: validate object path here
        //if (t === 'o' && !isValidObjectPath(str))
        //  throw new Error('string is not a valid object path'));
        case "x":
          this.align(3);
          word0 = this.readInt32();
          word1 = this.readInt32();
          data = this.le ? Long.fromBits(word0, word1, false) : Long.fromBits(word1, word0, false);
          if (this.options.ReturnLongjs) return data;
          return data.toNumber();
        // convert to number (good up to 53 bits)
        case "t":
          this.align(3);
          word0 = this.readInt32();
          word1 = this.readInt32();
          data = this.le ? Long.fromBits(word0, word1, true) : Long.fromBits(word1, word0, true);
          if (this.options.ReturnLongjs) return data;
          return data.toNumber();
        // convert to number (good up to 53 bits)
        case "d":
          return this.readDouble();
        default:
          throw new Error(`Unsupported type: ${t}`);
      }
    };
    module.exports = DBusBuffer;
  }
});

// node_modules/@homebridge/dbus-native/lib/header-signature.json
var require_header_signature = __commonJS({
  "node_modules/@homebridge/dbus-native/lib/header-signature.json"(exports, module) {
    module.exports = [
      {
        type: "a",
        child: [
          {
            type: "(",
            child: [
              {
                type: "y",
                child: []
              },
              {
                type: "v",
                child: []
              }
            ]
          }
        ]
      }
    ];
  }
});

// node_modules/@homebridge/dbus-native/lib/message.js
var require_message = __commonJS({
  "node_modules/@homebridge/dbus-native/lib/message.js"(exports, module) {
    var Buffer2 = require_safe_buffer().Buffer;
    var marshall2 = require_marshall();
    var constants = require_constants();
    var DBusBuffer = require_dbus_buffer();
    var headerSignature = require_header_signature();
    module.exports.unmarshalMessages = function messageParser(stream, onMessage, opts) {
      var state = 0;
      var header, fieldsAndBody;
      var fieldsLength, fieldsLengthPadded;
      var fieldsAndBodyLength = 0;
      var bodyLength = 0;
      var le;
      stream.on("readable", function() {
        while (1) {
          if (state === 0) {
            header = stream.read(16);
            if (!header) break;
            state = 1;
            le = header[0] === constants.endianness.le;
            fieldsLength = le ? header.readUInt32LE(12) : header.readUInt32BE(12);
            fieldsLengthPadded = fieldsLength + 7 >> 3 << 3;
            bodyLength = le ? header.readUInt32LE(4) : header.readUInt32BE(4);
            fieldsAndBodyLength = fieldsLengthPadded + bodyLength;
          } else {
            fieldsAndBody = stream.read(fieldsAndBodyLength);
            if (!fieldsAndBody) break;
            state = 0;
            var bufferOpts = Object.assign({}, opts, { littleEndian: le });
            var messageBuffer = new DBusBuffer(
              fieldsAndBody,
              void 0,
              bufferOpts
            );
            var unmarshalledHeader = messageBuffer.readArray(
              headerSignature[0].child[0],
              fieldsLength
            );
            messageBuffer.align(3);
            var headerName;
            var message = {};
            message.serial = le ? header.readUInt32LE(8) : header.readUInt32BE(8);
            for (var i = 0; i < unmarshalledHeader.length; ++i) {
              headerName = constants.headerTypeName[unmarshalledHeader[i][0]];
              message[headerName] = unmarshalledHeader[i][1][1][0];
            }
            message.type = header[1];
            message.flags = header[2];
            if (bodyLength > 0 && message.signature) {
              message.body = messageBuffer.read(message.signature);
            }
            onMessage(message);
          }
        }
      });
    };
    module.exports.unmarshall = function unmarshall(buff, opts) {
      var le = buff[0] === constants.endianness.le;
      var bufferOpts = Object.assign({}, opts, { littleEndian: le });
      var msgBuf = new DBusBuffer(buff, void 0, bufferOpts);
      var headers = msgBuf.read("yyyyuua(yv)");
      var message = {};
      for (var i = 0; i < headers[6].length; ++i) {
        var headerName = constants.headerTypeName[headers[6][i][0]];
        message[headerName] = headers[6][i][1][1][0];
      }
      message.type = headers[1];
      message.flags = headers[2];
      message.serial = headers[5];
      msgBuf.align(3);
      message.body = msgBuf.read(message.signature);
      return message;
    };
    module.exports.marshall = function marshallMessage(message) {
      if (!message.serial) throw new Error("Missing or invalid serial");
      var flags = message.flags || 0;
      var type = message.type || constants.messageType.methodCall;
      var bodyLength = 0;
      var bodyBuff;
      if (message.signature && message.body) {
        bodyBuff = marshall2(message.signature, message.body);
        bodyLength = bodyBuff.length;
      }
      var header = [
        constants.endianness.le,
        type,
        flags,
        constants.protocolVersion,
        bodyLength,
        message.serial
      ];
      var headerBuff = marshall2("yyyyuu", header);
      var fields = [];
      constants.headerTypeName.forEach(function(fieldName) {
        var fieldVal = message[fieldName];
        if (fieldVal) {
          fields.push([
            constants.headerTypeId[fieldName],
            [constants.fieldSignature[fieldName], fieldVal]
          ]);
        }
      });
      var fieldsBuff = marshall2("a(yv)", [fields], 12);
      var headerLenAligned = headerBuff.length + fieldsBuff.length + 7 >> 3 << 3;
      var messageLen = headerLenAligned + bodyLength;
      var messageBuff = Buffer2.alloc(messageLen);
      headerBuff.copy(messageBuff);
      fieldsBuff.copy(messageBuff, headerBuff.length);
      if (bodyLength > 0) bodyBuff.copy(messageBuff, headerLenAligned);
      return messageBuff;
    };
  }
});

// src/drivers/desktop/child.ts
import { createRequire } from "node:module";

// src/drivers/desktop/tree/atspi-constants.ts
var ROOT = "/org/a11y/atspi/accessible/root";
var ACCESSIBLE = "org.a11y.atspi.Accessible";
var ACTION = "org.a11y.atspi.Action";
var COMPONENT = "org.a11y.atspi.Component";
var TEXT = "org.a11y.atspi.Text";
var NUMBERS = {
  button: [43, 129],
  check_box: [7, 8],
  combo_box: [11],
  dialog: [16, 19],
  group: [20, 39, 49, 53, 68, 73, 85, 87, 99],
  heading: [83],
  image: [13, 26, 27],
  link: [88],
  list: [31, 98],
  list_item: [32],
  menu: [33, 41],
  menu_bar: [34],
  menu_item: [35, 59],
  progress_bar: [42, 103],
  radio_button: [44, 45],
  scroll_bar: [48],
  separator: [50],
  slider: [51],
  spin_button: [52],
  static_text: [29, 81, 116],
  switch: [62, 130],
  tab: [37],
  table: [55, 65, 66],
  table_cell: [10, 47, 56, 57, 58],
  table_row: [90],
  text_field: [40, 60, 61, 78, 79],
  tooltip: [64],
  tree_item: [91],
  window: [23, 69]
};
var ROLES = new Map(Object.entries(NUMBERS).flatMap(([role, numbers]) => numbers.map((each) => [each, role])));
var roleOf = (number) => ROLES.get(number) ?? "unknown";
var STATES = {
  active: 1,
  checked: 4,
  editable: 7,
  enabled: 8,
  modal: 16,
  selected: 23,
  sensitive: 24,
  showing: 25,
  visible: 30
};
function isIn(bits, ...states) {
  return states.some((state) => bits >>> STATES[state] & 1);
}
var ACTION_NAMES = [
  ["press", /^(?:click|press|activate|invoke|do[ _]?default)$/i],
  ["toggle", /^(?:toggle|check|uncheck)$/i],
  ["select", /^select$/i],
  ["expand", /^(?:expand|open)$/i],
  ["increment", /^increment$/i]
];
var actionNameOf = (action) => ACTION_NAMES.find(([, names]) => names.test(action))?.[0];

// src/drivers/desktop/tree/atspi-actions.ts
var EDITABLE = "org.a11y.atspi.EditableText";
var VALUE = "org.a11y.atspi.Value";
var MAX_ACTIONS = 100;
async function actionNamesAt(connection, object) {
  const length = Math.min(await connection.get(object, ACTION, "NActions"), MAX_ACTIONS);
  const names = Array.from({ length }, (_, index) => connection.call(object, ACTION, "GetName", "i", index));
  return (await Promise.all(names)).map(actionNameOf);
}
async function raise(connection, object) {
  const value = await connection.get(object, VALUE, "CurrentValue");
  const step = await connection.get(object, VALUE, "MinimumIncrement").catch(() => 0);
  await connection.set(object, VALUE, "CurrentValue", "d", value + (step > 0 ? step : 1));
}
async function use(connection, object, interfaces, actionName, value) {
  if (actionName === "setValue") return void await connection.call(object, EDITABLE, "SetTextContents", "s", value);
  const index = interfaces.includes(ACTION) ? (await actionNamesAt(connection, object)).indexOf(actionName) : -1;
  if (index >= 0) await connection.call(object, ACTION, "DoAction", "i", index);
  else if (actionName === "increment") await raise(connection, object);
  else throw new Error(`The element has no action to ${actionName}.`);
}

// src/drivers/desktop/tree/visible-rows.ts
var ROWS_AT_ONCE = 64;
var MAX_ROWS = 1e4;
async function rowsInView(count, view, shownAmong) {
  const isInView = ({ properties: { bounds } }) => !view || !bounds || overlap(bounds, view);
  const endsView = ({ properties: { bounds } }) => !!view && !!bounds && bounds.y + 1.5 * bounds.height >= view.y + view.height;
  const shown = [];
  let isFilled = false;
  for (let first = 0; first < count; first += ROWS_AT_ONCE) {
    if (first >= MAX_ROWS) return { shown, isCut: true };
    const length = Math.min(ROWS_AT_ONCE, count - first);
    const batch = await shownAmong(Array.from({ length }, (_, index) => first + index));
    const inView = batch.filter(isInView);
    shown.push(...first ? inView : batch);
    if (isFilled && !inView.length) break;
    isFilled ||= inView.some(endsView);
  }
  return { shown };
}

// src/drivers/desktop/tree/walk.ts
var LONGEST_TEXT = 2e3;
var LISTS = ["list", "table"];
var MAX_ELEMENTS = 4e3;
var MAX_DEPTH = 80;
var POP_UPS = ["menu", "window", "dialog"];
var LEAVES = ["scroll_bar", "separator", "progress_bar", "image", "slider"];
function hasNothingInView(properties, { parent, frame }) {
  if (LEAVES.includes(properties.role)) return true;
  if (!hasScreenCoordinates(properties)) return !!parent && !parent.bounds && !properties.bounds;
  const isRow = !!parent && LISTS.includes(parent.role);
  return isRow && !!frame && hasArea(properties) && !overlap(frame, properties.bounds);
}
async function walk(windows, onProgress) {
  const items = [];
  async function describe(item, around) {
    const { properties } = item;
    const element = { ...properties, handle: items.push(item) - 1, children: [] };
    if (hasNothingInView(properties, around)) return element;
    const outer = properties.modal || POP_UPS.includes(properties.role) ? void 0 : around.frame;
    const { shown, isCut } = await item.children(outer).catch(() => ({ shown: [] }));
    onProgress();
    const room = around.depth < MAX_DEPTH ? Math.max(MAX_ELEMENTS - items.length, 0) : 0;
    if (isCut || shown.length > room) element.isCut = true;
    const content = shown.map((child) => child.properties);
    const below = {
      depth: around.depth + 1,
      parent: properties,
      frame: scrolls(properties, content) ? properties.bounds : outer
    };
    element.children = await Promise.all(shown.slice(0, room).map((child) => describe(child, below)));
    return element;
  }
  return { roots: await Promise.all(windows.map((window) => describe(window, { depth: 0 }))), items };
}

// src/drivers/desktop/tree/atspi.ts
var ORIGINS = { screen: 0, window: 1 };
var MAX_REMEMBERED = 5e4;
var PASSIVE = ["group", "static_text", "heading", "separator", "scroll_bar", "progress_bar", ...LISTS];
var WITH_TEXT = ["text_field", "static_text", "heading"];
var DIRECTION_MARKS = /[\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]/g;
var tidy = (text2) => text2.replace(DIRECTION_MARKS, "").slice(0, LONGEST_TEXT) || void 0;
var nothing = () => void 0;
var Atspi = class {
  constructor(connectionTo, onProgress) {
    this.connectionTo = connectionTo;
    this.onProgress = onProgress;
  }
  connectionTo;
  onProgress;
  kinds = /* @__PURE__ */ new Map();
  /** Pixels of the screen to one of the library's, in which the pointer moves. */
  scale = 1;
  /** The library's window, with its content read from here. */
  async within(window, object) {
    const { bounds, role } = window.properties;
    const [, , width] = await this.extentsOf(object).catch(() => []);
    if (width && bounds?.width) this.scale = Math.max(Math.round(width / bounds.width), 1);
    if (this.kinds.size > MAX_REMEMBERED) this.kinds.clear();
    return { ...window, children: () => this.childrenOf(object, role, bounds) };
  }
  async childrenOf(object, role, bounds, frame) {
    const connection = this.connectionTo(object.destination);
    const count = LISTS.includes(role) ? await connection.get(object, ACCESSIBLE, "ChildCount") : 0;
    if (count <= ROWS_AT_ONCE)
      return { shown: await this.itemsAt(await connection.call(object, ACCESSIBLE, "GetChildren")) };
    return rowsInView(count, frame && bounds ? sharedBy(frame, bounds) : frame ?? bounds, async (indexes) => {
      const rows = indexes.map(
        (index) => connection.call(object, ACCESSIBLE, "GetChildAtIndex", "i", index)
      );
      this.onProgress();
      return this.itemsAt(await Promise.all(rows));
    });
  }
  async itemsAt(references) {
    const real = references.filter(([destination, path]) => destination && path !== "/org/a11y/atspi/null");
    const items = await Promise.all(
      real.map(([destination, path]) => this.itemAt({ destination, path }).catch(nothing))
    );
    return items.filter((item) => !!item);
  }
  async itemAt(object) {
    const connection = this.connectionTo(object.destination);
    const [bits = 0] = await connection.call(object, ACCESSIBLE, "GetState");
    if (!isIn(bits, "visible", "showing")) return void 0;
    const [{ role, nativeRole, interfaces, actions }, bounds] = await Promise.all([
      this.kindOf(object),
      this.boundsOf(object)
    ]);
    if (isOffScreen(bounds)) return void 0;
    const [name, description, value] = await Promise.all([
      connection.get(object, ACCESSIBLE, "Name").then(tidy, nothing),
      PASSIVE.includes(role) ? void 0 : connection.get(object, ACCESSIBLE, "Description").then(tidy, nothing),
      WITH_TEXT.includes(role) && interfaces.includes(TEXT) ? this.textOf(object).then(tidy, nothing) : void 0
    ]);
    return {
      properties: {
        ...{ role, nativeRole, actions, name, description, value, bounds, stableId: object.path },
        enabled: isIn(bits, "enabled", "sensitive"),
        editable: isIn(bits, "editable"),
        checked: isIn(bits, "checked"),
        selected: isIn(bits, "selected"),
        modal: isIn(bits, "modal"),
        active: isIn(bits, "active")
      },
      children: (frame) => this.childrenOf(object, role, bounds, frame),
      use: (actionName, text2) => use(connection, object, interfaces, actionName, text2)
    };
  }
  async kindOf(object) {
    const connection = this.connectionTo(object.destination);
    const key = object.destination + object.path;
    const number = await connection.call(object, ACCESSIBLE, "GetRole");
    const known2 = this.kinds.get(key);
    if (known2?.number === number) return known2;
    const [nativeRole, interfaces] = await Promise.all([
      connection.call(object, ACCESSIBLE, "GetRoleName"),
      connection.call(object, ACCESSIBLE, "GetInterfaces")
    ]);
    const role = roleOf(number);
    const acts = interfaces.includes(ACTION) && !PASSIVE.includes(role) && role !== "table_cell";
    const actions = [...new Set(acts ? await actionNamesAt(connection, object).catch(nothing) : [])].filter(
      (actionName) => !!actionName
    );
    const kind = {
      number,
      role: role === "menu" && actions.length ? "menu_item" : role,
      nativeRole,
      interfaces,
      actions
    };
    this.kinds.set(key, kind);
    return kind;
  }
  /** Asked for screen coordinates, GTK 4 returns window coordinates and logs a warning. */
  extentsOf(object) {
    const origin = hasScreenCoordinates({ stableId: object.path }) ? ORIGINS.screen : ORIGINS.window;
    return this.connectionTo(object.destination).call(object, COMPONENT, "GetExtents", "u", origin);
  }
  async boundsOf(object) {
    const extents = await this.extentsOf(object).catch(() => []);
    const [x = 0, y = 0, width = 0, height = 0] = extents.map((each) => Math.round(each / this.scale));
    return width > 0 || height > 0 ? { x, y, width: Math.max(width, 0), height: Math.max(height, 0) } : void 0;
  }
  async textOf(object) {
    const connection = this.connectionTo(object.destination);
    const length = Math.min(await connection.get(object, TEXT, "CharacterCount"), LONGEST_TEXT);
    return length > 0 ? connection.call(object, TEXT, "GetText", "ii", 0, length) : "";
  }
};

// src/drivers/desktop/tree/atspi-events.ts
var REGISTRY = { destination: "org.a11y.atspi.Registry", path: "/org/a11y/atspi/registry" };
var READ_DETAILS = {
  StateChanged: ["visible", "showing", "enabled", "sensitive", "editable", "checked", "selected", "modal", "active"],
  PropertyChange: ["accessible-name", "accessible-description"]
};
var AtspiEvents = class _AtspiEvents {
  constructor(bus) {
    this.bus = bus;
  }
  bus;
  app;
  /** Not every toolkit signals that an element has moved. Its silence would not mean that an animation has ended. */
  signalsMoves = false;
  hasChanged = true;
  bounds = /* @__PURE__ */ new Map();
  static async listenOn(bus) {
    const events = new _AtspiEvents(bus);
    await bus.onSignal((signal) => events.note(signal));
    for (const event of ["object:", "window:"])
      await bus.call(REGISTRY, REGISTRY.destination, "RegisterEvent", "s", event);
    return events;
  }
  /** Call before a reading starts. */
  reset() {
    this.hasChanged = false;
  }
  follow(app) {
    if (app === this.app) return;
    this.app = app;
    this.bounds.clear();
    this.signalsMoves = false;
    this.hasChanged = true;
  }
  async isUnchanged() {
    if (!this.app || !this.signalsMoves || this.hasChanged) return false;
    await this.bus.call({ destination: this.app, path: ROOT }, ACCESSIBLE, "GetRole");
    return !this.hasChanged;
  }
  note({ sender, path = "", member = "", body = [] }) {
    const [detail, , , value] = body;
    if (sender !== this.app || READ_DETAILS[member]?.includes(String(detail)) === false) return;
    if (member === "BoundsChanged") {
      this.signalsMoves = true;
      const bounds = JSON.stringify(value);
      if (this.bounds.get(path) === bounds) return;
      this.bounds.set(path, bounds);
    }
    this.hasChanged = true;
  }
};

// src/drivers/desktop/tree/dbus.ts
var import_handshake = __toESM(require_handshake(), 1);
var import_message = __toESM(require_message(), 1);
import { connect } from "node:net";
var METHOD_CALL = 1;
var SIGNAL = 4;
var SERIAL_OFFSET = 8;
var MAX_WRITTEN = 5e4;
var PROPERTIES = "org.freedesktop.DBus.Properties";
var DAEMON = { destination: "org.freedesktop.DBus", path: "/org/freedesktop/DBus" };
function socketAt(address) {
  const [, kind, name] = /(?:^|;)unix:(?:[^;]*,)?(path|abstract)=([^,;]+)/.exec(address) ?? [];
  return name && (kind === "abstract" ? "\0" : "") + decodeURIComponent(name);
}
var DbusConnection = class _DbusConnection {
  constructor(socket) {
    this.socket = socket;
    const receive = (message) => (message.type === SIGNAL ? this.signalListener : this.waiting.get(message.replySerial ?? 0))?.(message);
    (0, import_message.unmarshalMessages)(socket, receive, {});
    socket.on("close", () => {
      for (const answer of this.waiting.values()) answer({ errorName: "Disconnected" });
    });
  }
  socket;
  waiting = /* @__PURE__ */ new Map();
  written = /* @__PURE__ */ new Map();
  outbox = [];
  serial = 0;
  signalListener;
  /** Straight to a program, with no bus between. */
  static toPeer(address) {
    return new Promise((resolve, reject) => {
      const path = socketAt(address);
      if (!path) throw new Error("The address is not that of a local socket.");
      const socket = connect({ path }).on("error", reject);
      socket.on("close", () => reject(new Error("The connection was refused.")));
      (0, import_handshake.default)(
        socket,
        { authMethods: ["EXTERNAL"] },
        (error) => error ? socket.destroy(error) : resolve(new _DbusConnection(socket))
      );
    });
  }
  static async toBus(address) {
    const connection = await _DbusConnection.toPeer(address);
    await connection.call(DAEMON, "org.freedesktop.DBus", "Hello");
    return connection;
  }
  /** The first value of the reply. */
  call(object, interfaceName, member, signature, ...body) {
    const { socket, waiting } = this;
    return new Promise((resolve, reject) => {
      if (socket.destroyed) throw new Error(`${member}: Disconnected`);
      const serial = ++this.serial;
      const bytes = this.bytesOf({
        type: METHOD_CALL,
        serial,
        ...object,
        interface: interfaceName,
        member,
        signature,
        body
      });
      waiting.set(serial, ({ errorName, body: values }) => {
        waiting.delete(serial);
        if (errorName) reject(new Error(`${member}: ${errorName}`));
        else resolve(values?.[0]);
      });
      if (this.outbox.push(bytes) === 1) setImmediate(() => socket.write(Buffer.concat(this.outbox.splice(0))));
    });
  }
  async get(object, interfaceName, name) {
    const [, [value]] = await this.call(object, PROPERTIES, "Get", "ss", interfaceName, name);
    return value;
  }
  set(object, interfaceName, name, signature, value) {
    return this.call(object, PROPERTIES, "Set", "ssv", interfaceName, name, [signature, value]);
  }
  /** Listens to every signal on the bus. */
  onSignal(listener) {
    this.signalListener = listener;
    return this.call(DAEMON, DAEMON.destination, "AddMatch", "s", "type='signal'");
  }
  close() {
    this.socket.destroy();
  }
  /** Caches encoded messages: each reading repeats the same calls, and encoding is slower than the app's reply. */
  bytesOf(message) {
    const key = JSON.stringify([message.destination, message.path, message.interface, message.member, message.body]);
    if (this.written.size > MAX_WRITTEN) this.written.clear();
    const known2 = this.written.get(key) ?? (0, import_message.marshall)(message);
    this.written.set(key, known2);
    const bytes = Buffer.from(known2);
    bytes.writeUInt32LE(message.serial, SERIAL_OFFSET);
    return bytes;
  }
};

// src/drivers/desktop/tree/xa11y-elements.ts
var text = (value) => value ? String(value).slice(0, LONGEST_TEXT) : void 0;
function isShown({ visible, bounds, minimized }) {
  return visible && !minimized && !isOffScreen(bounds);
}
function treeItemOf(element) {
  const { role, actions, enabled, editable, selected, modal, active, raw } = element;
  return {
    properties: {
      ...{ role, actions, enabled, editable, selected, modal, active },
      nativeRole: text(raw.atspi_role ?? raw.control_type_id ?? raw.ax_role),
      subrole: text(raw.ax_subrole ?? raw.class_name),
      name: text(element.name),
      description: text(element.description),
      value: text(element.value),
      stableId: text(element.stableId),
      bounds: element.bounds ?? void 0,
      checked: element.checked === "on"
    },
    children: async () => ({ shown: (await element.children()).filter(isShown).map(treeItemOf) }),
    use: (actionName, value) => actionName === "setValue" ? element.setValue(value) : element[actionName]()
  };
}

// src/drivers/desktop/tree/atspi-connection.ts
var LAUNCHER = { destination: "org.a11y.Bus", path: "/org/a11y/bus" };
async function openBus({ DBUS_SESSION_BUS_ADDRESS, XDG_RUNTIME_DIR }) {
  const session = await DbusConnection.toBus(DBUS_SESSION_BUS_ADDRESS ?? `unix:path=${XDG_RUNTIME_DIR}/bus`);
  const address = session.call(LAUNCHER, "org.a11y.Bus", "GetAddress");
  return DbusConnection.toBus(await address.finally(() => session.close()));
}
function peerConnectionOf(bus, destination) {
  return bus.call({ destination, path: ROOT }, "org.a11y.atspi.Application", "GetApplicationBusAddress").then(DbusConnection.toPeer).catch(() => void 0);
}
async function openDirectReader(env, onProgress) {
  const bus = await openBus(env);
  let app;
  const events = await AtspiEvents.listenOn(bus).catch(() => void 0);
  const read = async (window) => {
    const destination = String(window.raw.bus_name);
    events?.follow(destination);
    if (app?.destination !== destination) {
      app?.connection?.close();
      const connection = await peerConnectionOf(bus, destination);
      app = {
        destination,
        connection,
        atspi: new Atspi((to) => to === destination && connection || bus, onProgress)
      };
    }
    return app.atspi.within(treeItemOf(window), { destination, path: String(window.raw.object_path) });
  };
  return { read, events };
}

// src/drivers/desktop/child.ts
var WHEEL_NOTCHES = 5;
var PROGRESS_MS = 250;
var load = () => createRequire(import.meta.url)(process.argv[2]);
var reply = (message) => process.send?.(message);
var currentItems = [];
var direct;
var lastProgressAt = 0;
var desktopInput;
var known;
async function appOf(pid) {
  if (known?.pid !== pid) known = await load().App.byPid(pid, { timeout: 0 });
  return known;
}
function input() {
  desktopInput ??= load().inputSim();
  return desktopInput;
}
function itemAt(handle) {
  const item = currentItems[handle];
  if (!item) throw new Error("The element has gone.");
  return item;
}
function showProgress() {
  if (Date.now() - lastProgressAt < PROGRESS_MS) return;
  lastProgressAt = Date.now();
  reply({});
}
async function windowAsItem(window) {
  if (!window.raw.bus_name) return treeItemOf(window);
  direct ??= openDirectReader(process.env, showProgress).catch(() => void 0);
  return (await direct)?.read(window) ?? treeItemOf(window);
}
async function menuBarOf(pid) {
  const bar = await load().ShellSurface.byKind("menu_bar", { timeout: 0 }).catch(() => void 0);
  return bar?.pid === pid ? [bar.asElement()] : [];
}
async function treeOf(pid, withMenuBar) {
  const windows = [...await (await appOf(pid)).children(), ...withMenuBar ? await menuBarOf(pid) : []];
  const shown = [];
  for (const window of windows.filter(isShown)) shown.push(await windowAsItem(window));
  return walk(shown, showProgress);
}
var calls = {
  apps: async () => (await load().App.list()).flatMap(({ pid, name }) => pid ? { pid, name } : []),
  async windows(pid) {
    const windows = await (await load().App.byPid(pid, { timeout: 0 })).children();
    return windows.filter(isShown).map(({ name, bounds, active }) => ({ title: name ?? "", bounds: bounds ?? void 0, active }));
  },
  async read(pid, withMenuBar) {
    currentItems = [];
    (await direct)?.events?.reset();
    const { roots, items } = await treeOf(pid, withMenuBar);
    currentItems = items;
    return roots;
  },
  isUnchanged: async () => await (await direct)?.events?.isUnchanged() ?? false,
  peek: async (pid, withMenuBar) => (await treeOf(pid, withMenuBar)).roots,
  use: (handle, actionName, value = "") => itemAt(handle).use(actionName, value),
  pointer: (move, point) => move === "scroll" ? input().scroll(point, 0, WHEEL_NOTCHES) : input()[move](point),
  escape: () => input().press("Escape"),
  picture: async (region) => (await load().screenshot({ region })).toPng().toString("base64")
};
process.on("message", async ({ id, call, args }) => {
  try {
    reply({ id, answer: await calls[call](...args) });
  } catch (error) {
    reply({ id, error: `${error.name}: ${error.message}` });
  }
});
process.on("disconnect", () => process.kill(process.pid, "SIGKILL"));
