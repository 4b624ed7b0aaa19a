//! Texts that are no deck.

use shuffle_core::notation::MAX_BYTES;

use crate::Faults;

#[test]
fn a_refusal_names_the_place() {
    let (mut faults, rest) = (Faults::default(), "2-KH\nA-KC\nK-AD\nK-AS");
    for (text, part) in [
        ("", "no cards"),
        ("hello there", "“hello there”"),
        ("AS", "not 1"),
        ("7F\nAS\nKH", "“7F”, the 1st card (line 1)"),
        ("AS\nbanana\nKH", "“banana”, the 2nd card (line 2)"),
        ("Jack of Spdes\nAS\nKH", "“Jack of Spdes”"),
        ("n/a;JS\n2;AS\n3;KH", "“n/a;JS”, the 1st card"),
        ("#N/A;JS\n2;AS\n3;KH", "the 1st card (line 1)"),
        ("1;AS\n2;KH\n#VALUE!;JS", "the 3rd card (line 3)"),
        ("AS\n#REF!\nKH", "the 2nd card (line 2)"),
        ("1;AS\n2;KH\n3;unknown", "“3;unknown”, the 3rd card"),
        ("AS 7 KH 2C", "“7”, the 2nd card"),
        ("AS Q KH", "“Q”, the 2nd card"),
        ("4C2H7F3C", "“7F”, the 3rd card"),
        ("1. 4c - a peg\n2. qs - a peg\n3. kh - a peg\n4A4. qc - a peg", "(line 4)"),
        ("4C = 1\nKC = 2\nJD = 3\nfS = 4", "(line 4)"),
        (&format!("{rest}\nx 1"), "“x 1”"),
        (&format!("#ce of hearts\n{rest}"), "“#ce of hearts”"),
        (&format!("{rest}\nace of he#arts"), "“ace of he#arts”"),
        ("♠ A; ♠ 8; # 4; ♣ 7; ♦ 3", "“# 4; ♣ 7; ♦ 3”"),
        ("Jok@er A-KH A-KC K-AD K-AS", "“Jok@er”"),
        ("const stack = ['Joer', 'A-KH', 'A-KC', 'K-AD', 'K-AS'];", "Joer"),
        ("AS, Joker, 2, 3H", "“2”, the 3rd card"),
        ("1 AS\n1 KH", "Position 1 is given to both"),
        ("1 AS\n3 KH", "no card at position 2"),
        ("1 AS\n2 KH\n3\n4 2C", "(line 3)"),
        ("0 1 2", "“0”, the 1st card"),
        ("1 2 x 4 5", "“x”, the 3rd card"),
        ("1 2 2 4", "card 2 is at 2 and at 3; card 3 is missing"),
        ("2 3\n3 1\n1 2", "two columns"),
        (&format!("ACE OF HAERTS\n{rest}"), "“ACE OF HAERTS”, the 1st card (line 1)"),
        (&format!("AHH\n{rest}"), "“AHH”"),
        (&format!("{rest}\nAHH"), "“AHH”, the 52nd card (line 5)"),
        ("King Spdes\nA-KH\nA-KC\nK-AD\nQ-AS", "“King Spdes”"),
        ("A-KH\nA-KC\nK-AD\nQ-AS\nKing Spdes", "a slip for the king of spades"),
        (&format!("Jokre\nAH\n{rest}"), "“Jokre”"),
        (&format!("Key card: AH\n{rest}"), "“Key card: AH”"),
        ("♠ A, ♥ 2, ♦ Z, ♣ 4", "“♦ Z”, the 3rd card"),
        ("AS 2S ZZ 4S", "“ZZ”, the 3rd card"),
        ("AS @S 3S", "“@S”, the 2nd card"),
        ("2♠ R♥ 5♣", "“R♥”"),
        ("1 2 # 4 5", "the 3rd card"),
        ("1. пиковый валет\n2. трефовый король", "“пиковый валет”"),
        ("AS\nKH\nQD\nAS", "See line 4."),
        ("[\n\"AS\",\nnull,\n\"KH\"]", "“null”, the 2nd card (line 3)"),
        ("[{\"card\":\"AS\"},\n{\"card\":\"KH\"},\n{\"card\":\"7F\"}]", "“7F”, the 3rd card (line 3)"),
        ("[\"AS\",\n\"KH\",", "before its brackets are closed"),
        ("Position,Card\n\n1,AS\n\n2,7F\n3,KH", "“7F”, the 2nd card (line 5)"),
        ("Position,Card\n1,AS\n,QD\n3,KH", "no position for the queen of diamonds (line 3)"),
        ("1-4000000000", "limit of 416"),
        ("A\0S\0", "UTF-8"),
        (&"AS ".repeat(417), "not 417"),
        (&" ".repeat(MAX_BYTES + 1), "100 kB"),
    ] {
        faults.expect_refusal(text, part);
    }
}
