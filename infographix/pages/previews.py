from typing import Any

from infographix.charts.scene import Scene
from infographix.charts.svg import to_svg


def preview_of(scene: Scene) -> dict[str, Any]:
    """What `showPreview` in the browser takes: the very SVG that a download would hold."""
    return {
        "svg": to_svg(scene),
        "width": scene.width,
        "height": scene.height,
        "alt": scene.alt,
        "warnings": scene.warnings,
    }
