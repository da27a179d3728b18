- id: mapkit-validate
  name: mapkit validate
  description: Check the maps and rulesets among the changed JSON files.
  entry: mapkit validate --skip-unrelated
  language: python
  files: \.json$
  require_serial: true
