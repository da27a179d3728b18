from mapkit.studio.uploads import Hints


def test_a_hint_may_be_pasted_as_the_message_has_it():
    options = Hints(
        columns='--columns "my map.csv=from,to,length" --columns b.csv=-; c.csv=name',
        colors='--color 0=red --color "#aa5500=orange", kék=blue',
        encoding="--encoding cp1250",
    ).options()
    assert options.columns == ["my map.csv=from,to,length", "b.csv=-", "c.csv=name"]
    assert options.colors == {"0": "red", "#aa5500": "orange", "kék": "blue"}
    assert options.encoding == "cp1250"
