#pragma once

#include <QWidget>

class QBoxLayout;
class QToolButton;

namespace imprint {

/// A column of headed sections, packed to the top.
class Panel : public QWidget {
protected:
    Panel();

    /// Returns the section, heading and all, so that it can be hidden.
    QWidget* addSection(const QString& heading, std::initializer_list<QWidget*> widgets);

    static QWidget* row(std::initializer_list<QWidget*> widgets);
    static QToolButton* iconButton(const char* iconName, const QString& tip,
                                   const std::function<void()>& clicked);

private:
    QBoxLayout* m_column;
};

} // namespace imprint
