// Layouts for `stones`. Each one continues across the edges of its tile.

export const COBBLES = `
  aaa.bbbbb..cc.aa
  aaa.bbbbbb.cc.aa
  aa..bbbbbb.....a
  ..d..bbbb..eee..
  .dddd.....eeeee.
  ddddd.fff.eeeee.
  ddddd.ffff.eeee.
  .ddd..ffff..ee..
  g...hh.ff.ii...g
  gg.hhhh..iiii.gg
  gg.hhhhh.iiii.gg
  g..hhhhh.iiii..g
  .jj.hhh...ii.kk.
  jjjj...lll..kkk.
  .jjj.m.llll.kk..
  a...mmm....c...a`;

export const PEBBLES = `
  aa.bbb.cc.ddd.ea
  aa.bbbfcc.ddd.aa
  .gg..fff.hh..ii.
  gggg.fffhhhh.iii
  jgg.kk..hhhll.ij
  jj.kkkmm..llll.j
  .nn.kkmmm.oll.p.
  nnnn..mm.ooo.ppp
  .nnqqq..rooo.ppp
  ss.qqq.rrr..tt.s
  sss.q.uurr.tttss
  ss.vvuuu.ww.tt.s
  .xvvv.uuwwww.yy.
  xxxvv.z..ww.yyyy
  xxx.AzzzBB.C.yy.
  ...AA.z.BBCCC.ee`;

export const SHARDS = `
  aaaaa.bbbbbbb.aa
  aaaa.bbbbbbb.aaa
  .aaa.bbbbbb.c.a.
  d...e..bbb.ccc.d
  dd.eeee...ccccc.
  d.eeeeeee.ccccc.
  d.eeeeee.f.ccc.d
  ...eeee.fff...dd
  ggg....fffff.h..
  gggg.ii.fff.hhh.
  ggg.iiii...hhhh.
  ggg.iiiiii.hhh.g
  gg.iiiiii.j...gg
  ..k..iii.jjjj...
  .kkkk...jjjjjj.a
  a....bbb......aa`;
