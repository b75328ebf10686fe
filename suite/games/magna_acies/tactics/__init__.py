"""How the computer plays Magna Acies!. Nothing here is a rule, and every weight is a matter of judgement."""
