declare module "tracery-grammar" {
  interface Grammar {
    addModifiers(modifiers: object): void;
    flatten(rule: string): string;
  }

  interface RuleSet {
    defaultRules: string[];
    selectRule(this: RuleSet): string | undefined;
  }

  const tracery: {
    createGrammar(rules: object): Grammar;
    baseEngModifiers: object;
    RuleSet: { prototype: RuleSet };
  };
  export default tracery;
}
