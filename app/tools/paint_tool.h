#pragma once

#include "app/document/document.h"
#include "app/tools/tool.h"
#include "model/splat/stroke.h"
#include "model/terrain/sculpt.h"

namespace imprint {

struct PaintSettings {
    PaintBrush brush{.radius = 5, .strength = 0.35, .hardness = 0.3};
    std::size_t layer = 0;
    bool usesTip = false; // the project's brush, rather than a round dab
    double stabiliser = 0;
    std::optional<dvec2> lastPoint; // of the last stroke, from which a straight one starts
    SculptBrush sculpt;
    LayerPath path;                          // the next one's width and blend
    std::optional<std::size_t> selectedPath; // of the layer's
};

const ParamTable<PaintSettings>& stabiliserParams();

/// Paints the chosen layer, or erases paint to reveal the rules.
class PaintTool : public Tool {
public:
    PaintTool(Document& document, PaintSettings& settings, bool erases)
        : m_document(document), m_settings(settings), m_erases(erases)
    {
    }

    std::unique_ptr<Gesture> begin(const Pointer& pointer) override;
    Overlay cursor(const Pointer& pointer) const override;

private:
    Document& m_document;
    PaintSettings& m_settings;
    bool m_erases;
};

/// Raises, lowers, smooths or flattens the terrain.
class SculptTool : public Tool {
public:
    SculptTool(Document& document, const PaintSettings& settings) : m_document(document), m_settings(settings)
    {
    }

    std::unique_ptr<Gesture> begin(const Pointer& pointer) override;
    Overlay cursor(const Pointer& pointer) const override;

private:
    Document& m_document;
    const PaintSettings& m_settings;
};

} // namespace imprint
