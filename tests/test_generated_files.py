from click.testing import CliRunner

from scripts import generate


def test_the_schemas_and_the_reference_tables_match_the_code():
    result = CliRunner().invoke(generate.main, ["--check"])
    assert result.exit_code == 0, result.output


def test_a_file_that_is_out_of_date_fails_the_check_until_it_is_remade(tmp_path, monkeypatch):
    monkeypatch.setattr(generate, "generated", lambda: [(tmp_path / "a.json", "{}\n")])
    runs = (["--check"], [], ["--check"])
    assert [CliRunner().invoke(generate.main, words).exit_code for words in runs] == [1, 0, 0]
