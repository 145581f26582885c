recipe: default.v1
assistant_id: ladle
language: en

pipeline:
  - name: bot.language.components.ClauseSplitter
  - name: bot.language.components.ClauseClassifier
  - name: bot.language.components.StatementMerger

policies:
  - name: RulePolicy
    enable_fallback_prediction: false
