#pragma once

#include "model/brush/brush_design.h"

namespace imprint {

/// Which files to make of a brush, beside its EXR and sidecar.
struct BrushOutputs {
    std::optional<int> resolution;
    std::vector<std::string> maps; // of brushMapKinds()
    bool bothSides = false;
    int variants = 0; // in an atlas; 0 for none
};

struct BrushMapKind {
    std::string name; // it follows the stem in the file's name
    std::string description;
    Bytes (*encode)(const Brush&);
};

const std::vector<BrushMapKind>& brushMapKinds();

constexpr ParamRange atlasVariants{0, 64};

struct BrushFiles {
    std::vector<EmbeddedFile> files; // the first is the EXR
    Json sidecar;
    std::vector<std::string> notes;
};

/// The files of one brush, named after `stem`.
BrushFiles brushFiles(const std::string& stem, const BrushDesign& design, const BrushOutputs& outputs);

class ExportJob;

/// The brush in hand and the project's own, as a part of an export.
void writeBrushes(ExportJob& job);

} // namespace imprint
