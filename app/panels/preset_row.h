#pragma once

#include "app/document/workspace.h"

class QWidget;

namespace imprint {

/// One of the three kinds of preset, as a panel edits it.
struct PresetKind {
    std::string name; // of its files, until the user gives another
    std::vector<std::string> builtins;
    /// What such a preset holds of the project now.
    std::function<Preset()> current;
    /// Applies what is of this kind in a preset.
    std::function<void(const Preset&, Project&)> apply;
};

/// A list of built-in presets that shows which one the project has, with buttons for the library and for
/// files.
QWidget* presetRow(Workspace& workspace, const char* objectName, const PresetKind& kind);

} // namespace imprint
