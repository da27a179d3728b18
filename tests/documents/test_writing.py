import os

import pytest

from mapkit.documents.errors import MapkitError
from mapkit.documents.writing import write_file


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="this system has no named pipes")
def test_a_pipe_is_not_replaced_by_a_file(tmp_path):
    pipe = tmp_path / "report.html"
    os.mkfifo(pipe)
    with pytest.raises(MapkitError, match=r"report\.html: cannot be written: it is not an ord"):
        write_file(pipe, "text")
    assert pipe.is_fifo()
    assert list(tmp_path.iterdir()) == [pipe]


def test_a_folder_is_refused_by_name(tmp_path):
    with pytest.raises(MapkitError, match="cannot be written: it is a folder"):
        write_file(tmp_path, "text")


def test_a_name_that_is_too_long_gets_a_message_and_leaves_no_folder(tmp_path):
    with pytest.raises(MapkitError, match="cannot be written"):
        write_file(tmp_path / "new" / ("x" * 300), "text")
    assert list(tmp_path.iterdir()) == []
