def test_settings_say_which_systems_go_by_the_running_count_in_the_players_game(visitor):
    assert "play by the running count" in visitor.open("/settings").text("label:has([value=ko])")
    assert visitor.text("label:has([value=hi-lo])") == "Hi-Lo"
    visitor.open("/rules").submit("button[value=spanish]")
    assert "Spanish 21, whose decks make every system unbalanced" in visitor.open("/settings").text()
