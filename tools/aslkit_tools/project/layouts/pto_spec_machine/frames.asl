// Compiled code keeps its stack pointer in R1.
constant PTO_FRAME_SP_INDEX = 1;
