#pragma once

#include <QWidget>

namespace imprint {

/// A small graph of evenly spaced values.
class Plot : public QWidget {
public:
    explicit Plot(QString unit);

    /// The values run from 0 on the left to `span`, which is text such as "1.3 m".
    /// `others` are drawn behind them, to compare.
    void setValues(std::vector<double> values, QString span, std::vector<double> others = {});

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QString m_unit;
    QString m_span;
    std::vector<double> m_values;
    std::vector<double> m_others;
};

} // namespace imprint
