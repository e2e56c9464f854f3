/** Returns a function that makes its value again only when one of the inputs has changed. */
export function memo<Value>(): (inputs: readonly unknown[], make: () => Value) => Value {
  let last: { inputs: readonly unknown[]; value: Value } | undefined;
  return (inputs, make) => {
    if (inputs.length !== last?.inputs.length || inputs.some((input, i) => input !== last?.inputs[i])) {
      last = { inputs, value: make() };
    }
    return last.value;
  };
}
