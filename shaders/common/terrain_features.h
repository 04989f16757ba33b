// The bits of the terrain shader's specialisation constant, shared by C++ and GLSL. What is off costs
// nothing.
#ifndef IMPRINT_TERRAIN_FEATURES_H
#define IMPRINT_TERRAIN_FEATURES_H

const int featureHoles = 1;
const int featureHeightBlend = 2;
const int featureUnity = 4;
const int featureTriplanar = 8;
const int featureDiagnosis = 16;
const int featureMesh = 32;
const int featureMeshUvs = 64;
const int featureViewMode = 128; // times the mode, with featureDiagnosis

#endif
