import type { FormQuestion, OrderQuestion, Picker, PictureSubject, Question } from '../model/picker.ts';
import type { ExploreTask } from '../model/task.ts';
import { excerpt } from '../safety/excerpt.ts';
import { refuseName } from '../safety/names.ts';
import type { Redactor } from '../safety/redact.ts';
import { Batcher } from './batcher.ts';
import type { Claude } from './claude.ts';
import { ORDER, VALUES } from './prompts.ts';

const CONTROLS_PER_CALL = 200;
const FORMS_PER_CALL = 8;
const MAX_FIELDS = 20;
const MAX_COMPLAINTS = 6;
const LONGEST = { name: 50, text: 200, value: 200 };

/** All controls with the same role and name, on any page. Claude is asked about them once. */
interface Label {
  text: string;
  keys: Set<string>;
  isFirst?: boolean;
}

interface Form extends FormQuestion {
  add(task: ExploreTask): void;
}

/** Claude is shown only controls that have passed the safety rules, and its reply can only point at those. */
export class ClaudePicker implements Picker {
  readonly first = new Set<string>();
  /** By unit. The reviewer sends their screenshots after the crawl. */
  readonly subjects = new Map<string, PictureSubject>();
  private readonly labels = new Map<string, Label>();
  private readonly formIds = new Set<string>();
  private readonly unordered = new Batcher<Label>(CONTROLS_PER_CALL, (batch) => this.order(batch));
  private readonly rejectedForms = new Batcher<Form>(FORMS_PER_CALL, (batch) => this.propose(batch));
  private isClosed = false;

  constructor(
    private readonly claude: Claude,
    private readonly redactor: Redactor,
  ) {}

  ask(questions: readonly Question[], add: (task: ExploreTask) => void): void {
    for (const question of questions) {
      if (question.kind === 'picture') this.subjects.set(question.unit, question.subject);
      else if (this.isClosed) continue;
      else if (question.kind === 'order') this.queueControls(question);
      else if (!this.formIds.has(question.id) && this.claude.canAsk(VALUES)) {
        this.formIds.add(question.id);
        this.rejectedForms.add({ ...question, fields: question.fields.slice(0, MAX_FIELDS), add });
      }
    }
  }

  finishQuestions(): Promise<void> | undefined {
    const forms = this.isClosed ? undefined : this.rejectedForms.finish();
    this.close();
    return forms;
  }

  /** Asks nothing more. */
  close(): void {
    this.isClosed = true;
    this.unordered.drop();
    this.rejectedForms.drop();
  }

  private queueControls({ controls }: OrderQuestion): void {
    for (const { key, role, name } of controls) {
      const text = `${role} ${excerpt(this.redactor, name, LONGEST.name)}`;
      const label = this.labels.get(text) ?? { text, keys: new Set() };
      if (!label.keys.size && this.claude.canAsk(ORDER)) this.unordered.add(label);
      this.labels.set(text, label);
      label.keys.add(key);
      if (label.isFirst) this.first.add(key);
    }
  }

  private async order(labels: Label[]): Promise<void> {
    const reply = await this.claude.ask(
      ORDER,
      labels.map(({ text }) => [text]),
    );
    for (const label of reply?.first.flatMap((number) => labels[number] ?? []) ?? []) {
      label.isFirst = true;
      for (const key of label.keys) this.first.add(key);
    }
  }

  private async propose(forms: Form[]): Promise<void> {
    const reply = await this.claude.ask(
      VALUES,
      forms.map((form) => [this.describe(form)]),
    );
    for (const [index, { fields, retry, add }] of forms.entries()) {
      const values = (reply?.values ?? []).flatMap(({ form, field: number, value }) => {
        const field = form === index ? fields[number] : undefined;
        return field && value !== field.tried && this.mayType(value) ? [[field.key, value]] : [];
      });
      if (values.length) add({ ...retry, values: { ...retry.values, ...Object.fromEntries(values) } });
    }
  }

  private describe({ complaints, fields }: Form): string {
    const short = (text: string): string => excerpt(this.redactor, text, LONGEST.text);
    return JSON.stringify({
      says: complaints.slice(0, MAX_COMPLAINTS).map(short),
      fields: fields.map(({ name, rules, tried }, field) => ({
        field,
        name: short(name),
        rules: short(rules),
        tried: short(tried),
      })),
    });
  }

  /**
   * A line break could submit the form, a word such as DELETE could confirm something, and a redacted value cannot be
   * replayed.
   */
  private mayType(value: string): boolean {
    const isLine = value.length > 0 && value.length <= LONGEST.value && !/[\p{C}\p{Zl}\p{Zp}]/u.test(value);
    return isLine && !refuseName([value], 'writes-blocked') && this.redactor.withoutSecrets(value) === value;
  }
}
