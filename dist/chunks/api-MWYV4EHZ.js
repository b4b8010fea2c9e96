import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  require_astFromValue,
  require_definition,
  require_directives,
  require_introspection,
  require_invariant,
  require_keyValMap,
  require_printer,
  require_scalars,
  require_schema,
  require_valueFromAST
} from "./chunk-V6HMPBXY.js";
import {
  LARGEST_SPEC,
  choicesFor,
  ignoredFields,
  isCursor,
  isIdentifying,
  uniqueLike,
  uniqueWord,
  varyRead,
  warningsWithRules,
  whenSettled
} from "./chunk-KGMWH7JL.js";
import {
  fieldsOf,
  hasSucceeded,
  logCall,
  probeCallers,
  recordsIn,
  shownValue,
  stem,
  valueIn
} from "./chunk-J6NURA7E.js";
import "./chunk-4CISZOH5.js";
import "./chunk-RSSB6MUM.js";
import "./chunk-TETWYUGJ.js";
import {
  usualSecrets
} from "./chunk-K6TBPVMK.js";
import {
  require_blockString,
  require_devAssert,
  require_inspect,
  require_isObjectLike,
  require_kinds,
  require_parser
} from "./chunk-46YEDVDS.js";
import {
  checkReply,
  denialInErrors,
  deniedGap,
  errorsIn,
  gap,
  isDown,
  joinAttempts,
  jsonOf,
  parseJson,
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
import "./chunk-NNWGISYU.js";
import "./chunk-7RJFGLGA.js";
import {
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
import "./chunk-U7SASCS3.js";
import "./chunk-APCODM2H.js";
import "./chunk-Y237J5EF.js";
import "./chunk-QA2XFWSL.js";
import "./chunk-H344RJXK.js";
import {
  didYouMean,
  isRecord,
  quote
} from "./chunk-C6NQXAS7.js";
import "./chunk-K6FXB4PK.js";
import {
  ComberError,
  toFailure
} from "./chunk-JJJPUKCH.js";
import {
  __commonJS,
  __toESM
} from "./chunk-6DG7BXTN.js";

// node_modules/graphql/utilities/buildClientSchema.js
var require_buildClientSchema = __commonJS({
  "node_modules/graphql/utilities/buildClientSchema.js"(exports) {
    "use strict";
    Object.defineProperty(exports, "__esModule", {
      value: true
    });
    exports.buildClientSchema = buildClientSchema2;
    var _devAssert = require_devAssert();
    var _inspect = require_inspect();
    var _isObjectLike = require_isObjectLike();
    var _keyValMap = require_keyValMap();
    var _parser = require_parser();
    var _definition = require_definition();
    var _directives = require_directives();
    var _introspection = require_introspection();
    var _scalars = require_scalars();
    var _schema = require_schema();
    var _valueFromAST = require_valueFromAST();
    function buildClientSchema2(introspection, options) {
      (0, _isObjectLike.isObjectLike)(introspection) && (0, _isObjectLike.isObjectLike)(introspection.__schema) || (0, _devAssert.devAssert)(
        false,
        `Invalid or incomplete introspection result. Ensure that you are passing "data" property of introspection response and no "errors" was returned alongside: ${(0, _inspect.inspect)(introspection)}.`
      );
      const schemaIntrospection = introspection.__schema;
      const typeMap = (0, _keyValMap.keyValMap)(
        schemaIntrospection.types,
        (typeIntrospection) => typeIntrospection.name,
        (typeIntrospection) => buildType(typeIntrospection)
      );
      for (const stdType of [
        ..._scalars.specifiedScalarTypes,
        ..._introspection.introspectionTypes
      ]) {
        if (typeMap[stdType.name]) {
          typeMap[stdType.name] = stdType;
        }
      }
      const queryType = schemaIntrospection.queryType ? getObjectType(schemaIntrospection.queryType) : null;
      const mutationType = schemaIntrospection.mutationType ? getObjectType(schemaIntrospection.mutationType) : null;
      const subscriptionType = schemaIntrospection.subscriptionType ? getObjectType(schemaIntrospection.subscriptionType) : null;
      const directives = schemaIntrospection.directives ? schemaIntrospection.directives.map(buildDirective) : [];
      return new _schema.GraphQLSchema({
        description: schemaIntrospection.description,
        query: queryType,
        mutation: mutationType,
        subscription: subscriptionType,
        types: Object.values(typeMap),
        directives,
        assumeValid: options === null || options === void 0 ? void 0 : options.assumeValid
      });
      function getType(typeRef) {
        if (typeRef.kind === _introspection.TypeKind.LIST) {
          const itemRef = typeRef.ofType;
          if (!itemRef) {
            throw new Error("Decorated type deeper than introspection query.");
          }
          return new _definition.GraphQLList(getType(itemRef));
        }
        if (typeRef.kind === _introspection.TypeKind.NON_NULL) {
          const nullableRef = typeRef.ofType;
          if (!nullableRef) {
            throw new Error("Decorated type deeper than introspection query.");
          }
          const nullableType = getType(nullableRef);
          return new _definition.GraphQLNonNull(
            (0, _definition.assertNullableType)(nullableType)
          );
        }
        return getNamedType4(typeRef);
      }
      function getNamedType4(typeRef) {
        const typeName = typeRef.name;
        if (!typeName) {
          throw new Error(
            `Unknown type reference: ${(0, _inspect.inspect)(typeRef)}.`
          );
        }
        const type = typeMap[typeName];
        if (!type) {
          throw new Error(
            `Invalid or incomplete schema, unknown type: ${typeName}. Ensure that a full introspection query is used in order to build a client schema.`
          );
        }
        return type;
      }
      function getObjectType(typeRef) {
        return (0, _definition.assertObjectType)(getNamedType4(typeRef));
      }
      function getInterfaceType(typeRef) {
        return (0, _definition.assertInterfaceType)(getNamedType4(typeRef));
      }
      function buildType(type) {
        if (type != null && type.name != null && type.kind != null) {
          switch (type.kind) {
            case _introspection.TypeKind.SCALAR:
              return buildScalarDef(type);
            case _introspection.TypeKind.OBJECT:
              return buildObjectDef(type);
            case _introspection.TypeKind.INTERFACE:
              return buildInterfaceDef(type);
            case _introspection.TypeKind.UNION:
              return buildUnionDef(type);
            case _introspection.TypeKind.ENUM:
              return buildEnumDef(type);
            case _introspection.TypeKind.INPUT_OBJECT:
              return buildInputObjectDef(type);
          }
        }
        const typeStr = (0, _inspect.inspect)(type);
        throw new Error(
          `Invalid or incomplete introspection result. Ensure that a full introspection query is used in order to build a client schema: ${typeStr}.`
        );
      }
      function buildScalarDef(scalarIntrospection) {
        return new _definition.GraphQLScalarType({
          name: scalarIntrospection.name,
          description: scalarIntrospection.description,
          specifiedByURL: scalarIntrospection.specifiedByURL
        });
      }
      function buildImplementationsList(implementingIntrospection) {
        if (implementingIntrospection.interfaces === null && implementingIntrospection.kind === _introspection.TypeKind.INTERFACE) {
          return [];
        }
        if (!implementingIntrospection.interfaces) {
          const implementingIntrospectionStr = (0, _inspect.inspect)(
            implementingIntrospection
          );
          throw new Error(
            `Introspection result missing interfaces: ${implementingIntrospectionStr}.`
          );
        }
        return implementingIntrospection.interfaces.map(getInterfaceType);
      }
      function buildObjectDef(objectIntrospection) {
        return new _definition.GraphQLObjectType({
          name: objectIntrospection.name,
          description: objectIntrospection.description,
          interfaces: () => buildImplementationsList(objectIntrospection),
          fields: () => buildFieldDefMap(objectIntrospection)
        });
      }
      function buildInterfaceDef(interfaceIntrospection) {
        return new _definition.GraphQLInterfaceType({
          name: interfaceIntrospection.name,
          description: interfaceIntrospection.description,
          interfaces: () => buildImplementationsList(interfaceIntrospection),
          fields: () => buildFieldDefMap(interfaceIntrospection)
        });
      }
      function buildUnionDef(unionIntrospection) {
        if (!unionIntrospection.possibleTypes) {
          const unionIntrospectionStr = (0, _inspect.inspect)(unionIntrospection);
          throw new Error(
            `Introspection result missing possibleTypes: ${unionIntrospectionStr}.`
          );
        }
        return new _definition.GraphQLUnionType({
          name: unionIntrospection.name,
          description: unionIntrospection.description,
          types: () => unionIntrospection.possibleTypes.map(getObjectType)
        });
      }
      function buildEnumDef(enumIntrospection) {
        if (!enumIntrospection.enumValues) {
          const enumIntrospectionStr = (0, _inspect.inspect)(enumIntrospection);
          throw new Error(
            `Introspection result missing enumValues: ${enumIntrospectionStr}.`
          );
        }
        return new _definition.GraphQLEnumType({
          name: enumIntrospection.name,
          description: enumIntrospection.description,
          values: (0, _keyValMap.keyValMap)(
            enumIntrospection.enumValues,
            (valueIntrospection) => valueIntrospection.name,
            (valueIntrospection) => ({
              description: valueIntrospection.description,
              deprecationReason: valueIntrospection.deprecationReason
            })
          )
        });
      }
      function buildInputObjectDef(inputObjectIntrospection) {
        if (!inputObjectIntrospection.inputFields) {
          const inputObjectIntrospectionStr = (0, _inspect.inspect)(
            inputObjectIntrospection
          );
          throw new Error(
            `Introspection result missing inputFields: ${inputObjectIntrospectionStr}.`
          );
        }
        return new _definition.GraphQLInputObjectType({
          name: inputObjectIntrospection.name,
          description: inputObjectIntrospection.description,
          fields: () => buildInputValueDefMap(inputObjectIntrospection.inputFields),
          isOneOf: inputObjectIntrospection.isOneOf
        });
      }
      function buildFieldDefMap(typeIntrospection) {
        if (!typeIntrospection.fields) {
          throw new Error(
            `Introspection result missing fields: ${(0, _inspect.inspect)(
              typeIntrospection
            )}.`
          );
        }
        return (0, _keyValMap.keyValMap)(
          typeIntrospection.fields,
          (fieldIntrospection) => fieldIntrospection.name,
          buildField
        );
      }
      function buildField(fieldIntrospection) {
        const type = getType(fieldIntrospection.type);
        if (!(0, _definition.isOutputType)(type)) {
          const typeStr = (0, _inspect.inspect)(type);
          throw new Error(
            `Introspection must provide output type for fields, but received: ${typeStr}.`
          );
        }
        if (!fieldIntrospection.args) {
          const fieldIntrospectionStr = (0, _inspect.inspect)(fieldIntrospection);
          throw new Error(
            `Introspection result missing field args: ${fieldIntrospectionStr}.`
          );
        }
        return {
          description: fieldIntrospection.description,
          deprecationReason: fieldIntrospection.deprecationReason,
          type,
          args: buildInputValueDefMap(fieldIntrospection.args)
        };
      }
      function buildInputValueDefMap(inputValueIntrospections) {
        return (0, _keyValMap.keyValMap)(
          inputValueIntrospections,
          (inputValue) => inputValue.name,
          buildInputValue
        );
      }
      function buildInputValue(inputValueIntrospection) {
        const type = getType(inputValueIntrospection.type);
        if (!(0, _definition.isInputType)(type)) {
          const typeStr = (0, _inspect.inspect)(type);
          throw new Error(
            `Introspection must provide input type for arguments, but received: ${typeStr}.`
          );
        }
        const defaultValue = inputValueIntrospection.defaultValue != null ? (0, _valueFromAST.valueFromAST)(
          (0, _parser.parseValue)(inputValueIntrospection.defaultValue),
          type
        ) : void 0;
        return {
          description: inputValueIntrospection.description,
          type,
          defaultValue,
          deprecationReason: inputValueIntrospection.deprecationReason
        };
      }
      function buildDirective(directiveIntrospection) {
        if (!directiveIntrospection.args) {
          const directiveIntrospectionStr = (0, _inspect.inspect)(
            directiveIntrospection
          );
          throw new Error(
            `Introspection result missing directive args: ${directiveIntrospectionStr}.`
          );
        }
        if (!directiveIntrospection.locations) {
          const directiveIntrospectionStr = (0, _inspect.inspect)(
            directiveIntrospection
          );
          throw new Error(
            `Introspection result missing directive locations: ${directiveIntrospectionStr}.`
          );
        }
        return new _directives.GraphQLDirective({
          name: directiveIntrospection.name,
          description: directiveIntrospection.description,
          isRepeatable: directiveIntrospection.isRepeatable,
          deprecationReason: directiveIntrospection.deprecationReason,
          locations: directiveIntrospection.locations.slice(),
          args: buildInputValueDefMap(directiveIntrospection.args)
        });
      }
    }
  }
});

// node_modules/graphql/utilities/getIntrospectionQuery.js
var require_getIntrospectionQuery = __commonJS({
  "node_modules/graphql/utilities/getIntrospectionQuery.js"(exports) {
    "use strict";
    Object.defineProperty(exports, "__esModule", {
      value: true
    });
    exports.getIntrospectionQuery = getIntrospectionQuery2;
    function getIntrospectionQuery2(options) {
      const optionsWithDefault = {
        descriptions: true,
        specifiedByUrl: false,
        directiveIsRepeatable: false,
        schemaDescription: false,
        inputValueDeprecation: false,
        experimentalDirectiveDeprecation: false,
        oneOf: false,
        typeDepth: 9,
        ...options
      };
      const descriptions = optionsWithDefault.descriptions ? "description" : "";
      const specifiedByUrl = optionsWithDefault.specifiedByUrl ? "specifiedByURL" : "";
      const directiveIsRepeatable = optionsWithDefault.directiveIsRepeatable ? "isRepeatable" : "";
      const schemaDescription = optionsWithDefault.schemaDescription ? descriptions : "";
      function inputDeprecation(str) {
        return optionsWithDefault.inputValueDeprecation ? str : "";
      }
      function experimentalDirectiveDeprecation(str) {
        return optionsWithDefault.experimentalDirectiveDeprecation ? str : "";
      }
      const oneOf = optionsWithDefault.oneOf ? "isOneOf" : "";
      function ofType(level, indent) {
        if (level <= 0) {
          return "";
        }
        if (level > 100) {
          throw new Error(
            "Please set typeDepth to a reasonable value between 0 and 100; the default is 9."
          );
        }
        return `
${indent}ofType {
${indent}  name
${indent}  kind${ofType(level - 1, indent + "  ")}
${indent}}`;
      }
      return `
    query IntrospectionQuery {
      __schema {
        ${schemaDescription}
        queryType { name kind }
        mutationType { name kind }
        subscriptionType { name kind }
        types {
          ...FullType
        }
        directives${experimentalDirectiveDeprecation(
        "(includeDeprecated: true)"
      )} {
          name
          ${descriptions}
          ${directiveIsRepeatable}
          ${experimentalDirectiveDeprecation("isDeprecated")}
          ${experimentalDirectiveDeprecation("deprecationReason")}
          locations
          args${inputDeprecation("(includeDeprecated: true)")} {
            ...InputValue
          }
        }
      }
    }

    fragment FullType on __Type {
      kind
      name
      ${descriptions}
      ${specifiedByUrl}
      ${oneOf}
      fields(includeDeprecated: true) {
        name
        ${descriptions}
        args${inputDeprecation("(includeDeprecated: true)")} {
          ...InputValue
        }
        type {
          ...TypeRef
        }
        isDeprecated
        deprecationReason
      }
      inputFields${inputDeprecation("(includeDeprecated: true)")} {
        ...InputValue
      }
      interfaces {
        ...TypeRef
      }
      enumValues(includeDeprecated: true) {
        name
        ${descriptions}
        isDeprecated
        deprecationReason
      }
      possibleTypes {
        ...TypeRef
      }
    }

    fragment InputValue on __InputValue {
      name
      ${descriptions}
      type { ...TypeRef }
      defaultValue
      ${inputDeprecation("isDeprecated")}
      ${inputDeprecation("deprecationReason")}
    }

    fragment TypeRef on __Type {
      kind
      name${ofType(optionsWithDefault.typeDepth, "      ")}
    }
  `;
    }
  }
});

// node_modules/graphql/utilities/printSchema.js
var require_printSchema = __commonJS({
  "node_modules/graphql/utilities/printSchema.js"(exports) {
    "use strict";
    Object.defineProperty(exports, "__esModule", {
      value: true
    });
    exports.printIntrospectionSchema = printIntrospectionSchema;
    exports.printSchema = printSchema2;
    exports.printType = printType;
    var _inspect = require_inspect();
    var _invariant = require_invariant();
    var _blockString = require_blockString();
    var _kinds = require_kinds();
    var _printer = require_printer();
    var _definition = require_definition();
    var _directives = require_directives();
    var _introspection = require_introspection();
    var _scalars = require_scalars();
    var _astFromValue = require_astFromValue();
    function printSchema2(schema) {
      return printFilteredSchema(
        schema,
        (n) => !(0, _directives.isSpecifiedDirective)(n),
        isDefinedType
      );
    }
    function printIntrospectionSchema(schema) {
      return printFilteredSchema(
        schema,
        _directives.isSpecifiedDirective,
        _introspection.isIntrospectionType
      );
    }
    function isDefinedType(type) {
      return !(0, _scalars.isSpecifiedScalarType)(type) && !(0, _introspection.isIntrospectionType)(type);
    }
    function printFilteredSchema(schema, directiveFilter, typeFilter) {
      const directives = schema.getDirectives().filter(directiveFilter);
      const types = Object.values(schema.getTypeMap()).filter(typeFilter);
      return [
        printSchemaDefinition(schema),
        ...directives.map((directive) => printDirective(directive)),
        ...types.map((type) => printType(type))
      ].filter(Boolean).join("\n\n");
    }
    function printSchemaDefinition(schema) {
      if (schema.description == null && isSchemaOfCommonNames(schema)) {
        return;
      }
      const operationTypes = [];
      const queryType = schema.getQueryType();
      if (queryType) {
        operationTypes.push(`  query: ${queryType.name}`);
      }
      const mutationType = schema.getMutationType();
      if (mutationType) {
        operationTypes.push(`  mutation: ${mutationType.name}`);
      }
      const subscriptionType = schema.getSubscriptionType();
      if (subscriptionType) {
        operationTypes.push(`  subscription: ${subscriptionType.name}`);
      }
      return printDescription(schema) + `schema {
${operationTypes.join("\n")}
}`;
    }
    function isSchemaOfCommonNames(schema) {
      const queryType = schema.getQueryType();
      if (queryType && queryType.name !== "Query") {
        return false;
      }
      const mutationType = schema.getMutationType();
      if (mutationType && mutationType.name !== "Mutation") {
        return false;
      }
      const subscriptionType = schema.getSubscriptionType();
      if (subscriptionType && subscriptionType.name !== "Subscription") {
        return false;
      }
      return true;
    }
    function printType(type) {
      if ((0, _definition.isScalarType)(type)) {
        return printScalar(type);
      }
      if ((0, _definition.isObjectType)(type)) {
        return printObject(type);
      }
      if ((0, _definition.isInterfaceType)(type)) {
        return printInterface(type);
      }
      if ((0, _definition.isUnionType)(type)) {
        return printUnion(type);
      }
      if ((0, _definition.isEnumType)(type)) {
        return printEnum(type);
      }
      if ((0, _definition.isInputObjectType)(type)) {
        return printInputObject(type);
      }
      (0, _invariant.invariant)(
        false,
        "Unexpected type: " + (0, _inspect.inspect)(type)
      );
    }
    function printScalar(type) {
      return printDescription(type) + `scalar ${type.name}` + printSpecifiedByURL(type);
    }
    function printImplementedInterfaces(type) {
      const interfaces = type.getInterfaces();
      return interfaces.length ? " implements " + interfaces.map((i) => i.name).join(" & ") : "";
    }
    function printObject(type) {
      return printDescription(type) + `type ${type.name}` + printImplementedInterfaces(type) + printFields(type);
    }
    function printInterface(type) {
      return printDescription(type) + `interface ${type.name}` + printImplementedInterfaces(type) + printFields(type);
    }
    function printUnion(type) {
      const types = type.getTypes();
      const possibleTypes = types.length ? " = " + types.join(" | ") : "";
      return printDescription(type) + "union " + type.name + possibleTypes;
    }
    function printEnum(type) {
      const values = type.getValues().map(
        (value, i) => printDescription(value, "  ", !i) + "  " + value.name + printDeprecated(value.deprecationReason)
      );
      return printDescription(type) + `enum ${type.name}` + printBlock(values);
    }
    function printInputObject(type) {
      const fields = Object.values(type.getFields()).map(
        (f, i) => printDescription(f, "  ", !i) + "  " + printInputValue(f)
      );
      return printDescription(type) + `input ${type.name}` + (type.isOneOf ? " @oneOf" : "") + printBlock(fields);
    }
    function printFields(type) {
      const fields = Object.values(type.getFields()).map(
        (f, i) => printDescription(f, "  ", !i) + "  " + f.name + printArgs(f.args, "  ") + ": " + String(f.type) + printDeprecated(f.deprecationReason)
      );
      return printBlock(fields);
    }
    function printBlock(items) {
      return items.length !== 0 ? " {\n" + items.join("\n") + "\n}" : "";
    }
    function printArgs(args, indentation = "") {
      if (args.length === 0) {
        return "";
      }
      if (args.every((arg) => !arg.description)) {
        return "(" + args.map(printInputValue).join(", ") + ")";
      }
      return "(\n" + args.map(
        (arg, i) => printDescription(arg, "  " + indentation, !i) + "  " + indentation + printInputValue(arg)
      ).join("\n") + "\n" + indentation + ")";
    }
    function printInputValue(arg) {
      const defaultAST = (0, _astFromValue.astFromValue)(
        arg.defaultValue,
        arg.type
      );
      let argDecl = arg.name + ": " + String(arg.type);
      if (defaultAST) {
        argDecl += ` = ${(0, _printer.print)(defaultAST)}`;
      }
      return argDecl + printDeprecated(arg.deprecationReason);
    }
    function printDirective(directive) {
      return printDescription(directive) + "directive @" + directive.name + printArgs(directive.args) + printDeprecated(directive.deprecationReason) + (directive.isRepeatable ? " repeatable" : "") + " on " + directive.locations.join(" | ");
    }
    function printDeprecated(reason) {
      if (reason == null) {
        return "";
      }
      if (reason !== _directives.DEFAULT_DEPRECATION_REASON) {
        const astValue = (0, _printer.print)({
          kind: _kinds.Kind.STRING,
          value: reason
        });
        return ` @deprecated(reason: ${astValue})`;
      }
      return " @deprecated";
    }
    function printSpecifiedByURL(scalar) {
      if (scalar.specifiedByURL == null) {
        return "";
      }
      const astValue = (0, _printer.print)({
        kind: _kinds.Kind.STRING,
        value: scalar.specifiedByURL
      });
      return ` @specifiedBy(url: ${astValue})`;
    }
    function printDescription(def, indentation = "", firstInBlock = true) {
      const { description } = def;
      if (description == null) {
        return "";
      }
      const blockString = (0, _printer.print)({
        kind: _kinds.Kind.STRING,
        value: description,
        block: (0, _blockString.isPrintableAsBlockString)(description)
      });
      const prefix = indentation && !firstInBlock ? "\n" + indentation : indentation;
      return prefix + blockString.replace(/\n/g, "\n" + indentation) + "\n";
    }
  }
});

// src/drivers/api/graphql/api.ts
var import_buildClientSchema = __toESM(require_buildClientSchema(), 1);
var import_getIntrospectionQuery = __toESM(require_getIntrospectionQuery(), 1);
var import_printSchema = __toESM(require_printSchema(), 1);

// src/drivers/api/graphql/call-fields.ts
var import_definition2 = __toESM(require_definition(), 1);

// src/drivers/api/graphql/documents.ts
var import_definition = __toESM(require_definition(), 1);
var MAX_FIELDS = 30;
var MAX_INPUT_DEPTH = 6;
var WRAPPER = /^(?:edges|node|nodes|items|data|results)$/;
var SCALARS = [
  [/^(?:Int|Float|Long|BigInt|Decimal)$/, 1],
  [/^Boolean$/, false],
  [/^ID$/, "1"],
  [/DateTime|Timestamp/i, "2030-01-15T10:30:00Z"],
  [/Date/, "2030-01-15"],
  [/UUID/i, "00000000-0000-4000-8000-000000000000"],
  [/Email/i, "comber@example.com"],
  [/UR[IL]/i, "https://example.com/"],
  [/JSON/i, {}]
];
function sampleOf(type, name, word, depth = 0) {
  const bare = (0, import_definition.getNullableType)(type);
  if ((0, import_definition.isListType)(bare)) return depth > MAX_INPUT_DEPTH ? [] : [sampleOf(bare.ofType, name, word, depth + 1)];
  if ((0, import_definition.isEnumType)(bare)) return bare.getValues()[0]?.name;
  if (!(0, import_definition.isInputObjectType)(bare)) {
    const sample = SCALARS.find(([pattern]) => pattern.test(String(bare)))?.[1] ?? word ?? "comber";
    const isKey = word && isIdentifying(name) && (typeof sample === "string" || typeof sample === "number");
    return isKey ? uniqueLike(sample, word) : sample;
  }
  const required = depth > MAX_INPUT_DEPTH ? [] : Object.values(bare.getFields()).filter(import_definition.isRequiredInputField);
  return Object.fromEntries(required.map((field) => [field.name, sampleOf(field.type, field.name, word, depth + 1)]));
}
function selectionOf(type, depth = 0, wrappers = 0) {
  const named = (0, import_definition.getNamedType)(type);
  if ((0, import_definition.isLeafType)(named)) return "";
  const fields = (0, import_definition.isUnionType)(named) ? [] : Object.values(named.getFields()).filter(
    ({ args, deprecationReason }) => !args.some(import_definition.isRequiredArgument) && !deprecationReason
  );
  const selected = fields.flatMap((field) => {
    if ((0, import_definition.isLeafType)((0, import_definition.getNamedType)(field.type))) return !depth || field.name === "id" ? field.name : [];
    if (WRAPPER.test(field.name) && !depth && wrappers < 2)
      return `${field.name}${selectionOf(field.type, 0, wrappers + 1)}`;
    if (field.name === "pageInfo" && !depth) return `pageInfo${selectionOf(field.type)}`;
    return depth || field.args.length ? [] : `${field.name}${selectionOf(field.type, 1)}`;
  });
  return ` { ${selected.slice(0, MAX_FIELDS).join(" ") || "__typename"} }`;
}
function documentFor(kind, field, variables) {
  const given = field.args.filter(({ name }) => name in variables);
  const declared = given.map(({ name, type }) => `$${name}: ${type}`).join(", ");
  const passed = given.map(({ name }) => `${name}: $${name}`).join(", ");
  return `${kind}${declared && ` (${declared})`} { ${field.name}${passed && `(${passed})`}${selectionOf(field.type)} }`;
}

// src/drivers/api/graphql/call-fields.ts
function callFor(url, secrets, query, variables) {
  const headers = { "content-type": "application/json", accept: "application/json" };
  return {
    method: "POST",
    url,
    headers,
    body: JSON.stringify({ query, variables }),
    secrets,
    isRead: query.trimStart().startsWith("query")
  };
}
function listedType({ type }, depth = 0) {
  const named = (0, import_definition2.getNamedType)(type);
  const inner = (0, import_definition2.isObjectType)(named) ? named.getFields() : {};
  if ((0, import_definition2.isListType)((0, import_definition2.getNullableType)(type))) return inner.node ? (0, import_definition2.getNamedType)(inner.node.type) : named;
  const list = inner.nodes ?? inner.edges ?? inner.items ?? inner.results ?? inner.data;
  return list && !depth ? listedType(list, 1) : void 0;
}
function refuseQuery({ name }) {
  const detail = committingName(name);
  if (detail) return { reason: "unsafe-name", detail };
  return refuseName([name.match(/^(?:log|sign)_?[Oo]ut|^[a-z]+/)?.[0] ?? ""], "writes-blocked");
}
var Fields = class {
  constructor(endpoint) {
    this.endpoint = endpoint;
    const queries = Object.values(endpoint.roots.query?.getFields() ?? {});
    const lists = queries.filter(
      (field) => listedType(field) && !refuseQuery(field) && field.args.filter(import_definition2.isRequiredArgument).every(({ name }) => /^(?:first|limit)$/.test(name))
    );
    this.lists = new Set(lists);
    for (const list of lists.toReversed()) {
      const type = listedType(list);
      this.listOf.set(type, list).set(stem(type.name), list);
    }
  }
  endpoint;
  sent = /* @__PURE__ */ new Map();
  firstRecords = /* @__PURE__ */ new Map();
  /** The lists that need no id. */
  lists;
  /** The first of them for each type, and for the stem of its name. */
  listOf = /* @__PURE__ */ new Map();
  query(field) {
    const sent = this.sent.get(field) ?? this.send("query", field);
    this.sent.set(field, sent);
    return sent;
  }
  /** `hidden` has the printed form of those `given` values that may be private. */
  async send(kind, field, given = {}, hidden = {}) {
    const { endpointUrl, client, logins, seeds } = this.endpoint;
    const seed = seeds[`${kind} ${field.name}`];
    const variables = { ...isRecord(seed) && seed, ...given };
    const required = field.args.filter(import_definition2.isRequiredArgument);
    const needsKey = kind === "query" && !required.length && !listedType(field);
    const wanted = needsKey ? field.args.filter(({ name }) => name === "id") : required;
    const isUnspecified = kind === "mutation" && !Object.keys(variables).length;
    let isGuess = (needsKey || isUnspecified) && field.args.length > 0 && !wanted.length;
    const shown = { ...hidden };
    for (const { name, type } of wanted.filter((argument) => !(argument.name in variables))) {
      const harvested = this.lists.has(field) ? void 0 : await this.harvest(field, name, (0, import_definition2.getNamedType)(type).name);
      variables[name] = harvested === void 0 ? sampleOf(type, name, kind === "mutation" ? uniqueWord() : void 0) : (0, import_definition2.isListType)((0, import_definition2.getNullableType)(type)) ? [harvested] : harvested;
      if (harvested !== void 0) shown[name] = shownValue(name, variables[name], (0, import_definition2.getNamedType)(field.type).name);
      isGuess ||= harvested === void 0 && !this.lists.has(field);
    }
    if (kind === "query" && !variables.last && field.args.some(({ name }) => name === "first")) variables.first ??= 3;
    const document = documentFor(kind, field, variables);
    const printed = () => ({ body: JSON.stringify({ query: document, variables: { ...variables, ...shown } }) });
    const call = { ...callFor(endpointUrl, usualSecrets(logins), document, variables), printed };
    return { call, isGuess, reply: await client.send(call) };
  }
  async harvest(field, argument, type) {
    const noun = stem(argument.replace(/_?(?:id|slug)s?$/i, ""));
    const named = noun ? this.listOf.get(noun) : void 0;
    const alike = this.listOf.get((0, import_definition2.getNamedType)(field.type));
    const from = async (list, isOwn) => {
      const record = list && await this.firstRecordOf(list);
      return valueIn(record, argument.replace(/(?<=id)s$/i, ""), { isOwn, isNumeric: type === "Int" });
    };
    const value = await from(alike, false) ?? await from(named, true);
    return value === void 0 ? void 0 : type === "Int" ? Number(value) : String(value);
  }
  firstRecordOf(list) {
    const record = this.firstRecords.get(list) ?? this.query(list).then((sent) => recordsIn(dataOf(sent, list))[0]);
    this.firstRecords.set(list, record);
    return record;
  }
};
function dataOf({ reply }, { name }) {
  const body = valuesOf(reply);
  return isRecord(body) && isRecord(body.data) ? body.data[name] : void 0;
}

// src/drivers/api/graphql/mutation.ts
var import_definition3 = __toESM(require_definition(), 1);

// src/drivers/api/graphql/check-response.ts
function checkGraphqlResponse(name, { call, reply, isGuess }) {
  const answer = checkReply(name, call, reply);
  if (!("status" in answer)) return answer;
  if (answer.cut) return gap("opaque", `its body ${answer.cut}`);
  const errors = errorsIn(answer);
  const denial = denialInErrors(errors);
  if (denial) return deniedGap(call, denial);
  if (isGuess && (errors.length || answer.status >= 400)) return gap("guessed", "it refused a made-up argument");
  const warn = (kind, problem) => ({ signals: [warningFor(name, call, kind, problem)] });
  if (answer.status !== 200) return warn("graphql-http-status", `answered ${answer.status}`);
  if (!isRecord(jsonOf(answer))) return warn("graphql-error", "answered with a body that is not JSON");
  if (!errors.length) return { signals: [] };
  const places = errors.map(
    (error) => [error?.path ?? []].flat().filter((part) => typeof part === "string").join(".")
  );
  const where = [...new Set(places.filter(Boolean))].sort().slice(0, MAX_FAULTS);
  if (!where.length) return warn("graphql-error", "gave errors");
  const faults = where.map((place) => ({ call: "", rule: `error at ${place}` }));
  return { signals: [{ ...warningFor(name, call, "graphql-error", `gave errors at ${where.join(", ")}`), faults }] };
}
function checkPlain(name, sent) {
  return { ...checkGraphqlResponse(name, sent), calls: logCall("", sent), fields: fieldsOf(sent.reply) };
}

// src/drivers/api/graphql/mutation.ts
var CREATING = /^(?:create|add|insert|new)(?=[A-Z_])/;
var CHANGING = /^(?:update|edit|delete|remove)(?=[A-Z_])/;
var DELETING = /^(?:delete|remove)(?=[A-Z_])/;
var nounOf = ({ name }) => name.replace(CREATING, "").replace(CHANGING, "");
var takesId = ({ args }) => args.some(({ name }) => name === "id");
function mutationFor(fields, verb, field) {
  const all = Object.values(fields.endpoint.roots.mutation?.getFields() ?? {});
  return all.find((each) => verb.test(each.name) && nounOf(each) === nounOf(field));
}
async function readBack(fields, field, id) {
  const queries = Object.values(fields.endpoint.roots.query?.getFields() ?? {});
  const reader = queries.find(
    (each) => each.name.toLowerCase().replace(/^get_?/, "") === nounOf(field).toLowerCase() && takesId(each)
  );
  return reader && !refuseQuery(reader) ? dataOf(await fields.send("query", reader, { id }), reader) : void 0;
}
function uniqueArguments({ args }, hasTexts) {
  const own = args.filter(
    (argument) => (0, import_definition3.isRequiredArgument)(argument) ? isIdentifying(argument.name) : hasTexts && String(argument.type) === "String" && !/id$|ur[il]$/i.test(argument.name)
  );
  return Object.fromEntries(own.map(({ name, type }) => [name, sampleOf(type, name, uniqueWord())]));
}
async function create(fields, creator) {
  const { seeds, created } = fields.endpoint;
  const seed = seeds[`mutation ${creator.name}`];
  const sent = await fields.send("mutation", creator, {
    ...uniqueArguments(creator, false),
    ...isRecord(seed) && seed
  });
  const record = dataOf(sent, creator);
  if (!record) return { sent };
  const marks = sent.call.body?.match(/comber[a-z\d]{6}|\b[12]\d{9}\b/g) ?? [];
  const isNew = !marks.length || marks.some((mark) => JSON.stringify(record).includes(mark));
  const id = isNew ? valueIn(record, "id", { isOwn: false, isNumeric: false }) : void 0;
  const remover = mutationFor(fields, DELETING, creator);
  if (id === void 0 || !remover || !takesId(remover)) {
    created.keep(
      `mutation ${creator.name}`,
      id === void 0 ? "the answer gave no id of a new record" : "no mutation deletes it"
    );
    return { sent, id };
  }
  const remove = async () => hasSucceeded(await fields.send("mutation", remover, { id })) ? void 0 : `mutation ${remover.name} failed`;
  return { sent, id, tracked: created.add({ name: `${nounOf(creator)} ${id}`, remove }) };
}
async function testMutation(fields, field) {
  if (!fields.endpoint.allowWrites) return gap("write", "mutation");
  const name = `mutation ${field.name}`;
  const isCreation = CREATING.test(field.name);
  const creator = isCreation || takesId(field) ? mutationFor(fields, CREATING, field) : void 0;
  const refusal = creator && refuseName([creator.name], "writes-possible");
  if (refusal && isCreation) return { signals: [], refusal };
  const made = creator && !refusal ? await create(fields, isCreation ? field : creator) : void 0;
  const warning = (sent2, kind, problem2, rules) => ({
    signals: warningsWithRules(
      name,
      sent2.call,
      kind,
      problem2,
      rules.map((rule) => ["", rule])
    )
  });
  if (made && isCreation) {
    const lost = await whenSettled(
      async () => made.id !== void 0 && await readBack(fields, field, made.id) === null ? ["not found"] : []
    );
    return joinAttempts(
      checkPlain(name, made.sent),
      warning(made.sent, "record-not-found", "creates a record that its query does not find", lost)
    );
  }
  if (made?.id === void 0) return gap("write", "this run could not create a record for it");
  const { id, tracked } = made;
  const isRemoval = DELETING.test(field.name);
  const before = await readBack(fields, field, id);
  const texts = isRemoval ? {} : uniqueArguments(field, true);
  const sent = await fields.send("mutation", field, { ...texts, id });
  const plain = checkPlain(name, {
    ...sent,
    isGuess: sent.isGuess || Object.keys(texts).some((each) => each !== "id")
  });
  if (!hasSucceeded(sent)) return plain;
  const { variables } = parseJson(sent.call.body ?? "");
  const ignored = await whenSettled(async () => {
    const after = before && await readBack(fields, field, id);
    if (!after) return [];
    if (isRemoval) return JSON.stringify(after) === JSON.stringify(before) ? ["kept"] : [];
    return ignoredFields(variables, before, after);
  });
  if (isRemoval && tracked && !ignored.length) tracked.isRemoved = true;
  const problem = isRemoval ? "the record can still be read, unchanged" : `its query does not show the new ${ignored.map((each) => `"${each}"`).join(", ")}`;
  return joinAttempts(plain, warning(sent, "write-not-applied", `succeeded, but ${problem}`, ignored));
}

// src/drivers/api/graphql/query.ts
var import_definition4 = __toESM(require_definition(), 1);
var CRASH = /internal|unexpected error|cannot read|not a function|undefined|non-null|null ?pointer|nil pointer|NoneType|panic|sql/i;
function inputOf({ name, type }, holder) {
  const named = (0, import_definition4.getNamedType)(type);
  if ((0, import_definition4.isInputObjectType)(named)) return [];
  const sample = sampleOf(named, name);
  if (typeof sample === "object") return [];
  return {
    name: holder ? `${holder}.${name}` : name,
    path: holder ? [holder, name] : [name],
    isList: (0, import_definition4.isListType)((0, import_definition4.getNullableType)(type)),
    type: typeof sample,
    values: (0, import_definition4.isEnumType)(named) ? named.getValues().map((each) => each.name) : void 0,
    sample
  };
}
function inputsOf({ args }, given) {
  return args.filter((argument) => !(0, import_definition4.isRequiredArgument)(argument) && !(argument.name in given && argument.name !== "first")).flatMap((argument) => {
    const type = (0, import_definition4.getNullableType)(argument.type);
    const inner = (0, import_definition4.isInputObjectType)(type) ? Object.values(type.getFields()) : void 0;
    if (!inner) return inputOf(argument);
    return inner.some(import_definition4.isRequiredInputField) ? [] : inner.flatMap((field) => inputOf(field, argument.name));
  });
}
function argumentsOf(variation, isPrinted) {
  const values = {};
  for (const { input, choice } of variation) {
    const [argument, field] = input.path;
    const isHidden = isPrinted && (choice.isFromRecord || isCursor(input));
    const one = isHidden ? shownValue(field ?? argument, choice.value) : choice.value;
    const value = input.isList ? [one] : one;
    values[argument] = field ? { ...values[argument], [field]: value } : value;
  }
  return values;
}
function isCrash(error) {
  return CRASH.test(`${error?.extensions?.code} ${error?.message}`.replace(/^undefined /, ""));
}
async function testQuery(fields, field, fresh) {
  const refusal = refuseQuery(field);
  if (refusal) return { signals: [], refusal };
  const name = `query ${field.name}`;
  const sent = await (fresh ? fields.send("query", field) : fields.query(field));
  const plain = checkPlain(name, sent);
  if (!plain.calls?.some((call) => succeeded(call) || call.isDenied)) return plain;
  const { variables = {} } = parseJson(sent.call.body ?? "");
  const data = dataOf(sent, field);
  const { client, logins } = fields.endpoint;
  const [varied, callers] = await Promise.all([
    varyRead({
      name,
      plain: sent,
      known: plain.signals,
      inputs: plain.calls.some(succeeded) ? inputsOf(field, variables) : [],
      choicesFor: (input) => choicesFor({ ...input, name: input.path.at(-1) }, recordsIn(data)),
      send: (variation) => fields.send("query", field, argumentsOf(variation, false), argumentsOf(variation, true)),
      check(label, { call, reply }) {
        const hasCrashed = "answer" in reply && errorsIn(reply.answer).some(isCrash);
        return hasCrashed ? checkGraphqlResponse(label, { call, reply, isGuess: false }).signals : [];
      }
    }),
    // Null for us says nothing about null for another caller.
    data === null ? [] : probeCallers(
      client,
      sent,
      logins,
      field.args.some(({ type }) => (0, import_definition4.isNonNullType)(type))
    )
  ]);
  return joinAttempts(plain, varied, { calls: callers });
}

// src/drivers/api/graphql/api.ts
async function introspect(endpointUrl, client, logins) {
  const call = callFor(endpointUrl, usualSecrets(logins), (0, import_getIntrospectionQuery.getIntrospectionQuery)({ descriptions: false }));
  const reply = await client.send(call, { deadlineMs: 6e4, largestBody: LARGEST_SPEC });
  const refuse = (problem) => {
    throw new ComberError(
      isDown(reply) ? "unreachable" : "bad-input",
      `${endpointUrl} gave no GraphQL schema: ${problem}.`
    );
  };
  if (!("answer" in reply)) return refuse("error" in reply ? reply.error : reply.refusal.reason);
  const { status, text, cut } = reply.answer;
  if (status === 401 || status === 403)
    refuse(`it answered ${status}. Give credentials in COMBER_API_TOKEN or COMBER_HEADERS`);
  if (cut) refuse(`its answer ${cut}`);
  const body = parseJson(text);
  if (!isRecord(body))
    return refuse(`it answered ${status} with ${/^\s*</.test(text) ? "an HTML page, perhaps a login" : "no JSON"}`);
  if (!isRecord(body.data) || !body.data.__schema) {
    const cause = Array.isArray(body.errors) ? String(body.errors[0]?.message).slice(0, 200) : `status ${status}`;
    refuse(`introspection seems to be disabled (${cause}). Enable it on previews`);
  }
  try {
    return (0, import_buildClientSchema.buildClientSchema)(body.data, { assumeValid: true });
  } catch (error) {
    return refuse(toFailure(error).message);
  }
}
async function loadGraphql(endpointUrl, settings, logins) {
  const seeds = settings.seed ? await readJsonFile(settings.seed, "seed file") : {};
  if (!isRecord(seeds) || !Object.values(seeds).every(isRecord)) {
    const message = `The seed file ${settings.seed} must be a JSON object of fields, such as {"query order": {"id": "1"}}.`;
    throw new ComberError("bad-input", message);
  }
  const { origin, pathname } = new URL(endpointUrl);
  let schema;
  const operations = async ({ client, created }) => {
    schema = await introspect(endpointUrl, client, logins);
    const roots = { query: schema.getQueryType(), mutation: schema.getMutationType() };
    const fields = new Fields({
      endpointUrl,
      client,
      roots,
      created,
      logins,
      seeds,
      allowWrites: settings.allowWrites
    });
    const all = ["query", "mutation"].flatMap(
      (kind) => Object.values(roots[kind]?.getFields() ?? {}).map((field) => ({
        method: kind,
        path: pathname,
        variant: field.name,
        attempt: (fresh) => kind === "query" ? testQuery(fields, field, fresh) : testMutation(fields, field)
      }))
    );
    const names = all.map(({ method, variant }) => `${method} ${variant}`);
    const unknown = Object.keys(seeds).find((name) => !names.includes(name));
    if (!unknown) return all;
    const message = `The seed file ${settings.seed} names ${quote(unknown)}, which the schema does not have.`;
    throw new ComberError("bad-input", `${message} ${didYouMean(unknown, names).slice(0, 300)}`);
  };
  return { base: origin, operations, contract: () => ({ kind: "graphql", path: pathname, sdl: (0, import_printSchema.printSchema)(schema) }) };
}
export {
  loadGraphql
};
