#pragma once

#include "app/document/workspace.h"

class QWidget;

namespace imprint {

/// A list of built-in presets that shows which one the project has, with buttons to load and save a file.
/// `partOf` picks what such a preset holds of a project.
QWidget* presetRow(Workspace& workspace, const char* objectName, const std::vector<std::string>& names,
                   Preset (*partOf)(const Project&));

} // namespace imprint
