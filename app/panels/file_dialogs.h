#pragma once

#include "model/io/files.h"

#include <QString>

#include <optional>

class QWidget;

namespace imprint {

struct FileKind {
    QString name;
    std::vector<std::string> extensions; // with their dots; saving adds the first
};

/// These start in the folder of the last file chosen, and return no value if the user cancels.
std::optional<Path> askFileToOpen(QWidget* parent, const QString& title, const FileKind& kind);
std::vector<Path> askFilesToOpen(QWidget* parent, const QString& title, const FileKind& kind);
std::optional<Path> askFileToSave(QWidget* parent, const QString& title, const FileKind& kind,
                                  const QString& stem);

} // namespace imprint
