"""What the app tells macOS of itself, and its disk image."""

import shutil
import subprocess
from pathlib import Path

from installer.packages.product import (
    AUTHORS,
    FROZEN,
    LICENCES,
    OWN_KINDS,
    SHARED_SUFFIXES,
    VERSION,
    WORK,
    package_file,
)
from suite.engine.text import LANGUAGES

IDENTIFIER = "app.castrum.Castrum"


def properties() -> dict[str, object]:
    """For Info.plist."""
    own = {f"{IDENTIFIER}.{kind.word}": kind for kind in OWN_KINDS}
    opened = [
        {"CFBundleTypeName": kind.label, "LSItemContentTypes": [name], "LSHandlerRank": "Owner"}
        for name, kind in own.items()
    ]
    offered = {
        "CFBundleTypeName": "Army, list, table or scenario",
        "CFBundleTypeExtensions": [suffix[1:] for suffix in SHARED_SUFFIXES],
        "LSHandlerRank": "Alternate",
    }
    return {
        "CFBundleShortVersionString": VERSION,
        "CFBundleVersion": VERSION,
        "CFBundleLocalizations": list(LANGUAGES),  # or macOS tells the app that the user reads only English
        "LSApplicationCategoryType": "public.app-category.strategy-games",
        "NSHighResolutionCapable": True,
        "NSHumanReadableCopyright": AUTHORS,
        "CFBundleDocumentTypes": [{**each, "CFBundleTypeRole": "Viewer"} for each in (*opened, offered)],
        "UTExportedTypeDeclarations": [
            {
                "UTTypeIdentifier": name,
                "UTTypeDescription": kind.label,
                "UTTypeConformsTo": ["public.data"],
                "UTTypeTagSpecification": {"public.filename-extension": [kind.suffix[1:]]},
            }
            for name, kind in own.items()
        ],
    }


def disk_image() -> Path:
    contents, target = WORK / "image", package_file(".dmg")
    contents.mkdir()
    subprocess.run(["ditto", FROZEN, contents / FROZEN.name], check=True)  # it keeps the app's seal whole
    (contents / "Applications").symlink_to("/Applications")
    shutil.copy(LICENCES, contents / "Licences.txt")
    options = ("-ov", "-volname", "Castrum", "-fs", "HFS+", "-format", "UDZO")
    subprocess.run(["hdiutil", "create", *options, "-srcfolder", str(contents), str(target)], check=True)
    return target
