//! A chart's numbers as a CSV file.

use platform::files::{self, File, FileError};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Csv {
    lines: Vec<Vec<String>>,
}

impl Csv {
    /// `columns` is the first line: the names, with commas between.
    pub fn new(columns: &str) -> Self {
        Self { lines: vec![columns.split(',').map(String::from).collect()] }
    }

    /// Adds a line: what it is about, and then values with as many digits as it takes to read them back.
    pub fn record(&mut self, keys: impl IntoIterator<Item: ToString>, values: impl IntoIterator<Item = f64>) {
        let exact = |value: f64| {
            if value == 0.0 || (1e-4..1e16).contains(&value.abs()) { value.to_string() } else { format!("{value:e}") }
        };
        self.lines.push(keys.into_iter().map(|key| key.to_string()).chain(values.into_iter().map(exact)).collect());
    }

    /// There is no text if the lines differ in length.
    pub fn text(&self) -> Option<String> {
        let mut writer = csv::Writer::from_writer(Vec::new());
        self.lines.iter().try_for_each(|line| writer.write_record(line)).ok()?;
        String::from_utf8(writer.into_inner().ok()?).ok()
    }

    /// `name` is without the site's name or an extension.
    pub fn file(&self, name: &str) -> Result<File, FileError> {
        files::text_file(&format!("dovetail-{name}.csv"), "text/csv", &self.text().ok_or(FileError::NotMade)?)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn values_keep_every_digit() {
        let mut csv = Csv::new("cards,a,b,c,d,e");
        csv.record([52], [0.0, 0.1 + 0.2, 4.25e-5, 8e67, f64::NEG_INFINITY]);
        assert_eq!(csv.text().unwrap(), "cards,a,b,c,d,e\n52,0,0.30000000000000004,4.25e-5,8e67,-inf\n");
    }
}
