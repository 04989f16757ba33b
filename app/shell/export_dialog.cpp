#include "app/shell/export_dialog.h"

#include "app/panels/param_form.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace imprint {

ExportDialog::ExportDialog(QWidget* parent, const ExportRequest& initial, const ExportSettings& settings)
    : QDialog(parent), m_settings(settings), m_folder(new QLineEdit(toQString(initial.folder)))
{
    setWindowTitle(tr("Export"));
    setMinimumWidth(480);
    auto* browse = new QPushButton(tr("Browse…"));
    browse->setAutoDefault(false);
    connect(browse, &QPushButton::clicked, this, [this] {
        if (const QString folder = QFileDialog::getExistingDirectory(this, tr("Export To"), m_folder->text());
            !folder.isEmpty()) {
            m_folder->setText(folder);
        }
    });
    auto* folderRow = new QHBoxLayout;
    folderRow->addWidget(new QLabel(tr("Folder")));
    folderRow->addWidget(m_folder);
    folderRow->addWidget(browse);
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(folderRow);
    const auto filter = [this] {
        findChild<ParamForm*>()->filterRows([this](const std::string& key) {
            return (key != "export.extra_heights" || m_settings.target == Target::Generic) &&
                   (key != "export.tiles" || m_settings.target != Target::Godot);
        });
    };
    layout->addWidget(valueForm(
        exportParams(), [this] { return m_settings; },
        [this, filter](const ExportSettings& edited, EditPhase) {
            m_settings = edited;
            filter();
        }));
    filter();

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* confirm = buttons->addButton(tr("Export"), QDialogButtonBox::AcceptRole);
    confirm->setDefault(true);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    const auto check = [this, confirm] {
        confirm->setEnabled(!m_folder->text().trimmed().isEmpty() && !request().only.empty());
    };
    connect(m_folder, &QLineEdit::textChanged, this, check);

    for (const ExportPart& part : exportParts()) {
        QCheckBox* box = m_parts.emplace_back(new QCheckBox(QString::fromStdString(part.description)));
        box->setChecked(initial.only.empty() || std::ranges::count(initial.only, part.name) != 0);
        connect(box, &QCheckBox::toggled, this, check);
        layout->addWidget(box);
    }
    layout->addWidget(buttons);
    check();
}

ExportRequest ExportDialog::request() const
{
    ExportRequest request{toPath(m_folder->text().trimmed())};
    for (std::size_t part = 0; part < m_parts.size(); ++part) {
        if (m_parts[part]->isChecked()) {
            request.only.push_back(exportParts()[part].name);
        }
    }
    return request;
}

} // namespace imprint
