#include "app/panels/panel.h"

#include "app/panels/icons.h"

#include <QAction>
#include <QBoxLayout>
#include <QDialog>
#include <QDialogButtonBox>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QScrollArea>
#include <QToolButton>

namespace imprint {

Panel::Panel() : m_column(new QVBoxLayout(this))
{
    m_column->setContentsMargins(10, 8, 10, 8);
    m_column->setSpacing(12);
    m_column->addStretch(1);
}

QWidget* Panel::addSection(const QString& heading, std::initializer_list<QWidget*> widgets)
{
    auto* section = new QWidget;
    auto* layout = new QVBoxLayout(section);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    if (!heading.isEmpty()) {
        auto* label = new QLabel(heading);
        label->setProperty("role", "heading");
        layout->addWidget(label);
    }
    for (QWidget* widget : widgets) {
        layout->addWidget(widget);
    }
    m_column->insertWidget(m_column->count() - 1, section);
    return section;
}

QWidget* Panel::row(std::initializer_list<QWidget*> widgets)
{
    auto* holder = new QWidget;
    auto* layout = new QHBoxLayout(holder);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    for (QWidget* widget : widgets) {
        layout->addWidget(widget);
    }
    return holder;
}

QToolButton* Panel::iconButton(const char* iconName, const QString& tip, const std::function<void()>& clicked)
{
    auto* button = new QToolButton;
    button->setObjectName(iconName);
    button->setIcon(icon(iconName));
    button->setToolTip(tip);
    button->setAccessibleName(tip);
    connect(button, &QToolButton::clicked, button, clicked);
    return button;
}

QPushButton* Panel::textButton(const char* name, const QString& text, const QString& tip,
                               const std::function<void()>& clicked)
{
    auto* button = new QPushButton(text);
    button->setObjectName(name);
    button->setToolTip(tip);
    connect(button, &QPushButton::clicked, button, clicked);
    return button;
}

QWidget* scrolling(QWidget* panel)
{
    auto* scroll = new QScrollArea;
    scroll->setWidget(panel);
    scroll->setWidgetResizable(true);
    scroll->setFrameShape(QFrame::NoFrame);
    scroll->setMinimumWidth(panel->fontMetrics().averageCharWidth() * 46);
    return scroll;
}

void setItemTexts(QListWidget& list, const QStringList& texts)
{
    while (list.count() > texts.size()) {
        delete list.item(list.count() - 1);
    }
    for (int row = 0; row < texts.size(); ++row) {
        (row < list.count() ? list.item(row) : new QListWidgetItem(&list))->setText(texts[row]);
    }
}

void showKeyInToolTip(QAction& button, const QAction& keyed)
{
    const auto refresh = [&] {
        const QString key = keyed.shortcut().toString(QKeySequence::NativeText);
        button.setToolTip(key.isEmpty() ? button.iconText()
                                        : QString("%1  (%2)").arg(button.iconText(), key));
    };
    QObject::connect(&keyed, &QAction::changed, &button, refresh);
    refresh();
}

QLabel* noteLabel(const QString& text, const char* name)
{
    auto* label = new QLabel(text);
    label->setObjectName(name);
    label->setProperty("role", "note");
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    return label;
}

QDialogButtonBox* dialogButtons(QDialog& dialog, const QString& acceptText)
{
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel, &dialog);
    buttons->addButton(acceptText, QDialogButtonBox::AcceptRole)->setDefault(true);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    return buttons;
}

} // namespace imprint
