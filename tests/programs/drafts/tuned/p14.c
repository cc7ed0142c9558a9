#include <stdio.h>
#include <stdlib.h>
static char g[9][9]; static int n,m,t,dx,dy;
static int go(int x,int y,int k){
  if(x<0||y<0||x>=n||y>=m||g[x][y]=='X') return 0;
  if(x==dx&&y==dy) return k==t;
  if(k>=t-1) return 0;

  int r=go(x+1,y,k+1)||go(x-1,y,k+1)||go(x,y+1,k+1)||go(x,y-1,k+1);

  return r;
}
int main(){
  while(scanf("%d %d %d",&n,&m,&t)==3&&n){
    int sx=0,sy=0;
    for(int i=0;i<n;i++){ scanf("%s",g[i]);
      for(int j=0;j<m;j++){ if(g[i][j]=='S')sx=i,sy=j; if(g[i][j]=='D')dx=i,dy=j; } }
    if((abs(sx-dx)+abs(sy-dy)+t)%2){puts("NO");continue;}
    puts(go(sx,sy,0)?"YES":"NO");
  }
  return 0;
}
