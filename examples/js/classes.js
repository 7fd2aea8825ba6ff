// What the generated classes cannot do from inside the module.

import * as engine from "./wasm/engine.js";

/** @type {Record<string, any>} */
const { Clock, InputQueue, Match, Opponent, Playback, Playthrough, Rules, Verifier } = engine;

/**
 * Replaces a method, which keeps its name and length.
 * @param {any} Class
 * @param {string} name
 * @param {(original: Function, object: any, given: any[]) => unknown} apply
 */
function wrap(Class, name, apply) {
  Class.prototype[name] = new Proxy(Class.prototype[name], { apply });
}

/**
 * A freed object gets another prototype, so that no call on it enters the module.
 * @param {any} Class
 */
function guardAgainstUseAfterFree(Class) {
  const refuse = () => {
    throw new Error(`this ${Class.name} has been freed`);
  };
  const freed = { free() {}, [Symbol.dispose]() {} };
  for (const name of Object.getOwnPropertyNames(Class.prototype)) {
    if (name !== "free" && name !== "constructor") {
      Object.defineProperty(freed, name, { get: refuse });
    }
  }
  wrap(Class, "free", (free, object) => {
    free.call(object);
    Object.setPrototypeOf(object, freed);
  });
  if (Symbol.dispose) Class.prototype[Symbol.dispose] = Class.prototype.free;
}

/**
 * Node.js shows no getters by itself. A browser's console does, when the object is opened.
 * @param {any} Class
 */
function showProperties(Class) {
  const members = Object.entries(Object.getOwnPropertyDescriptors(Class.prototype));
  const names = members.filter(([, member]) => member.get).map(([name]) => name);
  /** @type {(depth: number, options: object, inspect: Function) => string} */
  Class.prototype[Symbol.for("nodejs.util.inspect.custom")] = function (depth, options, inspect) {
    if (depth < 0) return `[${Class.name}]`;
    const properties = Object.fromEntries(names.map((name) => [name, this[name]]));
    const text = `${Class.name} ${inspect(properties, { ...options, depth: Math.min(depth, 1) })}`;
    return Class === Playthrough ? `${text}\n${this}` : text;
  };
}

/** A number crosses into the module and back several times as fast as an object. */
function speedUpTicks() {
  /** As in src/ticks.rs. */
  const [REFUSED, UNCOMMON] = [-2, -1];
  const NONE = Object.freeze([]);
  /** @type {Map<number, readonly object[]>} */
  const common = new Map();
  const checkedTick = Playthrough.prototype.tick;
  /** @param {unknown} input */
  Playthrough.prototype.tick = function tick(input) {
    const isBits = typeof input === "number" && input >>> 0 === input;
    const number = isBits ? this._quickTick(input) : REFUSED;
    if (number === 0) return NONE;
    if (number === REFUSED) return checkedTick.call(this, input);
    if (number === UNCOMMON) return this._lastEvents();
    let events = common.get(number);
    if (!events) {
      events = Object.freeze(this._lastEvents().map(Object.freeze));
      common.set(number, events);
    }
    return events;
  };
}

/**
 * A copy for each read would fill the memory in a drawing loop, before the collector could run. One is
 * enough, since no ready mode changes the rules once the game has begun.
 */
function shareRules() {
  const kept = new WeakMap();
  const copyOf = Object.getOwnPropertyDescriptor(Playthrough.prototype, "rules")?.get;
  Object.defineProperty(Playthrough.prototype, "rules", {
    get() {
      if (!kept.has(this)) {
        // Others hold the same object, so only the collector may free it.
        const stays = { value() {} };
        const members = { free: stays, [Symbol.dispose]: stays };
        kept.set(this, Object.defineProperties(copyOf?.call(this), members));
      }
      return kept.get(this);
    },
  });
}

/**
 * The collector cannot see into the module, so a callback there that could reach its verifier would keep
 * both forever. The module holds one only during a call.
 */
function keepCallbacksOutside() {
  const callbacks = new WeakMap();
  const withEdits = Verifier.prototype.withEdits;
  const refuseAll = () => false;
  for (const name of Object.getOwnPropertyNames(Verifier.prototype)) {
    if (name === "withEdits") {
      wrap(Verifier, name, (_, verifier, [allows]) => {
        const made = withEdits.call(verifier, typeof allows === "function" ? refuseAll : allows);
        callbacks.set(made, allows);
        return made;
      });
    } else if (name.startsWith("with")) {
      wrap(Verifier, name, (change, verifier, given) => {
        const made = change.apply(verifier, given);
        callbacks.set(made, callbacks.get(verifier));
        return made;
      });
    } else if (name.startsWith("verify")) {
      wrap(Verifier, name, (verify, verifier, given) => {
        const asking = withEdits.call(verifier, callbacks.get(verifier) ?? refuseAll);
        try {
          return verify.apply(asking, given);
        } finally {
          asking.free();
        }
      });
    }
  }
}

speedUpTicks();
shareRules();
keepCallbacksOutside();
for (const Class of [Clock, InputQueue, Match, Opponent, Playback, Playthrough, Rules, Verifier]) {
  showProperties(Class);
  guardAgainstUseAfterFree(Class);
}
