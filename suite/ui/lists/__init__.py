"""The Lists workspace: importing and editing army lists."""
