//! Times and soft drops as players type them.

use tetris_core::{Handling, RulesError, SoftDrop, Span};

#[test]
fn a_time_has_one_of_five_units_or_is_milliseconds() {
    for text in ["100", "100ms", "6 Frames", "0,1 s", "100000us", "100000 µs", "10Hz", " 6F\r\n"] {
        assert_eq!(text.parse(), Ok(Span::millis(100)), "{text:?}");
    }
    assert_eq!("240 hz".parse(), Ok(Span::hertz(240)));
}

#[test]
fn a_time_prints_as_a_text_that_reads_as_exactly_that_time() {
    for (time, text) in [
        (Span::ZERO, "0s"),
        (Span::frames(120), "2s"),
        (Span::frames(30), "500ms"),
        (Span::frames(10), "10f"),
        (Span::micros(1457), "1457us"),
        (Span::hertz(240), "4166.667us"),
        (Span::hertz(3_000_000), "0.333us"),
        (Span::from_duration(std::time::Duration::MAX), "6148914691236517205us"),
    ] {
        assert_eq!((time.to_string().as_str(), text.parse()), (text, Ok(time)));
    }
}

#[test]
fn a_bad_time_is_refused_with_its_cause() {
    for (text, cause) in [
        ("", RulesError::TimeText),
        ("1.2.3s", RulesError::TimeText),
        ("1 000ms", RulesError::TimeText),
        ("−1f", RulesError::NegativeTime),
        ("1.500ms", RulesError::AmbiguousTime),
        ("0Hz", RulesError::TimeTooLong),
        ("6148914691236517206us", RulesError::TimeTooLong),
        (&"9".repeat(99), RulesError::TimeTooLong),
    ] {
        assert_eq!(text.parse::<Span>(), Err(cause), "{text:?}");
    }
}

#[test]
fn a_das_of_over_five_seconds_is_a_slip() {
    assert_eq!(Handling::parse_time("300f"), Ok(Span::seconds(5)));
    assert_eq!(Handling::parse_time("16,667"), Ok(Span::micros(16_667)));
    assert_eq!(Handling::parse_time("-1"), Err(RulesError::NegativeTime));
    for text in ["5001", &"9".repeat(30)] {
        assert_eq!(Handling::parse_time(text), Err(RulesError::HandlingTooSlow));
    }
}

#[test]
fn an_sdf_is_a_factor_or_instant() {
    for text in ["20", "20x", " 20 X\n", "×20"] {
        assert_eq!(text.parse(), Ok(SoftDrop::Times(20)), "{text:?}");
    }
    for text in ["inf", "Instant", "∞"] {
        assert_eq!(text.parse(), Ok(SoftDrop::Instant), "{text:?}");
    }
    for text in ["", "0", "-2", "2.5", "0x20", "fast"] {
        assert_eq!(text.parse::<SoftDrop>(), Err(RulesError::SdfText), "{text:?}");
    }
}
