"""Takes the place of PyInstaller's hook. A plug-in that is left out here brings none of its libraries."""

from PyInstaller.utils.hooks.qt import add_qt6_dependencies  # type: ignore[import-untyped]

from installer.packages.contents import is_used_plugin

hiddenimports, binaries, datas = add_qt6_dependencies(__file__)
binaries = [(file, folder) for file, folder in binaries if is_used_plugin(file)]
