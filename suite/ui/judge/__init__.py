"""The DBA position judge, and the diagrams of the rule reference."""
