"""A designer's picture in place of the land."""

from mapkit.games.routes.layout.shapes import Layout
from mapkit.games.routes.model.map import RouteMap
from mapkit.paper.drawing import WHITE, Box, Group, Item, Picture, Size, rect
from mapkit.paper.pictures import Bitmap


def background_size(map: RouteMap, layout: Layout) -> Size:
    return map.print.background_size or layout.size


def background_items(map: RouteMap, layout: Layout, bitmap: Bitmap) -> list[Item]:
    size, board = background_size(map, layout), Box(0, 0, *layout.size)
    picture = Picture(0, 0, *size, bitmap)
    if size == layout.size:
        return [picture]
    return [rect(board, fill=WHITE), Group([picture], clip=rect(board))]
