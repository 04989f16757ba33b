#pragma once

#include <QWidget>

namespace imprint {

/// A small graph of evenly spaced values.
class Plot : public QWidget {
public:
    explicit Plot(QString unit);

    /// The values run from 0 on the left to `span`, which is text such as "1.3 m".
    void setValues(std::vector<double> values, QString span);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QString m_unit;
    QString m_span;
    std::vector<double> m_values;
};

} // namespace imprint
