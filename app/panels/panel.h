#pragma once

#include <QWidget>

class QBoxLayout;
class QDialog;
class QDialogButtonBox;
class QLabel;
class QListWidget;
class QPushButton;
class QToolButton;

namespace imprint {

/// A column of headed sections, packed to the top.
class Panel : public QWidget {
public:
    static QWidget* row(std::initializer_list<QWidget*> widgets);
    static QToolButton* iconButton(const char* iconName, const QString& tip,
                                   const std::function<void()>& clicked);

    static QPushButton* textButton(const char* name, const QString& text, const QString& tip,
                                   const std::function<void()>& clicked);

protected:
    Panel();

    /// Returns the section, heading and all, so that it can be hidden.
    QWidget* addSection(const QString& heading, std::initializer_list<QWidget*> widgets);

    /// Calls `refresh` now, and whenever one of `sources` has changed.
    template <class... Sources>
    void follow(const std::function<void()>& refresh, const Sources&... sources)
    {
        (connect(&sources, &Sources::changed, this, refresh), ...);
        refresh();
    }

private:
    QBoxLayout* m_column;
};

/// `panel` in a frame that scrolls, wide enough for its forms.
QWidget* scrolling(QWidget* panel);

/// Keeps the tooltip of `button` at its text and the key of `keyed`.
void showKeyInToolTip(QAction& button, const QAction& keyed);

/// Changes as few items as it can, so that the selection and the scroll stay.
void setItemTexts(QListWidget& list, const QStringList& texts);

/// Quiet plain text that wraps.
QLabel* noteLabel(const QString& text = {}, const char* name = "");

/// Cancel, and a default button that accepts `dialog`.
QDialogButtonBox* dialogButtons(QDialog& dialog, const QString& acceptText);

} // namespace imprint
