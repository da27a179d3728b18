"""Files in and out: JSON with places, findings, limits, rulesets and safe writes."""
