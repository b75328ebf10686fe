from suite.engine.phrases import say


def test_an_abbreviation_that_ends_a_sentence_takes_no_second_stop():
    sentence = "{who} moves {far}. {who} rests."
    assert str(say(sentence, who="Scipio Jr.", far=say("80 kr."))) == "Scipio Jr. moves 80 kr. Scipio Jr. rests."
    assert str(say(sentence, who="Wait...", far=say("80 paces"))) == "Wait... moves 80 paces. Wait... rests."
