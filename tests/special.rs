//! `special` through the real binary.

mod common;

use common::run;

#[test]
fn the_three_numbers_of_the_lesson() {
    run(&["special", "40"])
        .exits(0)
        .says("forty, are in alphabetical order. It is the only such number from 1 to 10,000.");
    run(&["special", "6"])
        .exits(0)
        .says("perfect: its other divisors add up to it. It is the first of 4 such");
    run(&["special", "38"])
        .exits(0)
        .says("XXXVIII, is the last in alphabetical order. The numbers from 1 to 3,999");
}

/// The perfect numbers are 6, 28, 496, 8128 and 33550336.
#[test]
fn a_number_is_placed_among_the_others_of_its_kind() {
    run(&["special", "496"]).says("It is the 3rd of 4 such numbers from 1 to 10,000, between 28 and 8128.");
    run(&["special", "8128"]).says("the last of 4 such numbers from 1 to 10,000; the one before is 496.");
    run(&["special", "33550336"]).says("It is perfect").says("There are 4 such numbers from 1 to 10,000");
}

#[test]
fn records_and_names_are_computed() {
    run(&["special", "5040"]).says("It has 60 divisors, more than any smaller number.");
    run(&["special", "3888"])
        .says("MMMDCCCLXXXVIII, is longer than that of any smaller number. It is the last");
    run(&["special", "8"]).says("eight, is the first in alphabetical order");
    run(&["special", "2202"]).says("two thousand two hundred two, is the last in alphabetical order");
    run(&["special", "11", "--lang", "ru"])
        .says("Оно равно числу букв в своём русском названии, «одиннадцать».");
}

#[test]
fn json_has_every_property_with_the_rarest_first() {
    let json = run(&["special", "1729", "--json"]).exits(0).json();
    let properties = json["properties"].as_array().unwrap();
    assert_eq!((&properties[0]["property"], &properties[0]["next"]), (&"taxicab".into(), &4104.into()));
    assert!(properties.is_sorted_by_key(|each| each["count"].as_u64()));
    assert!(properties.iter().any(|each| each["property"] == "carmichael" && each["place"] == 3));
}

#[test]
fn only_whole_numbers_with_a_name_are_taken() {
    run(&["special", "999999999999"]).exits(0);
    for wrong in ["0", "-5", "1.5", "1000000000000", "six"] {
        run(&["special", wrong]).exits(2);
    }
}
