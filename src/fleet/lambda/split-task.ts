import { MIN_TO_SHARE } from '../../engine/tasks.ts';
import type { Outcome } from '../../model/task.ts';

/** Each part costs an invocation as well as a page load. */
const LEAST_PART = 2 * MIN_TO_SHARE;

/** Cuts the work that a task handed back into parts, for as many idle workers as its new pages leave over. */
export function splitFor(idle: number, tasks: Outcome['tasks']): Outcome['tasks'] {
  return tasks.flatMap((task): Outcome['tasks'] => {
    if (task.kind !== 'explore' || !task.todo) return [task];
    const { todo, id } = task;
    const length = Math.min(idle, Math.floor(todo.length / LEAST_PART));
    if (length < 2) return [task];
    const edge = (index: number): number => Math.round((index * todo.length) / length);
    return Array.from({ length }, (_, index) => ({
      ...task,
      id: `${id}/${index}`,
      todo: todo.slice(edge(index), edge(index + 1)),
    }));
  });
}
