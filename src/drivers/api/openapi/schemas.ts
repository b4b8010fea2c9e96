import { ParsedSchemas } from './parsed-schemas.ts';
import { type Documents, isNode, type Node } from './ref-loader.ts';
import { BodyValidator, type Spec } from './validate-value.ts';
import type { Violations } from './violations.ts';

/** Validates responses. */
export class Schemas {
  private spec?: Promise<Spec>;

  constructor(private readonly documents: Documents) {}

  /** Loads ajv. Call it while the first requests are in flight, to hide its load time. */
  warm(): Promise<Spec> {
    const { documents } = this;
    this.spec ??= import('./ajv-validators.ts').then(({ createValidators }) => ({
      documents,
      parsedSchemas: new ParsedSchemas(documents),
      validators: createValidators(),
      cannotSayNull: !!documents.main.root.swagger && !documents.main.text.includes('x-nullable'),
    }));
    return this.spec;
  }

  /** Where a body breaks a schema. Throws if it reaches a part of the schema that is broken. */
  async violations(schema: Node, body: unknown): Promise<Violations> {
    const spec = await this.warm();
    return new BodyValidator(spec).violations(spec.parsedSchemas.of(schema), body);
  }

  /** The top-level fields that a body lacks: the check that is left when a schema is broken. */
  missingFields(schema: Node, body: unknown): string[] {
    const { required, properties } = this.documents.resolve(schema);
    if (!Array.isArray(required) || !isNode(body)) return [];
    return required.filter((name) => !(name in body) && !properties?.[name]?.writeOnly);
  }
}
