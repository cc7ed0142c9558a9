#include<stdio.h>
#include<stdlib.h>
char migong[10][10];
int N,M,T,win;
void dfs(int h,int l,int miao)
{
    if(win)return;
    if(migong[h][l]=='D')
    {
        if(miao==T)win=1;
        return;
    }
    if(h<1||h>N||l<1||l>M)return;
    if(migong[h][l]=='X'||miao>=T)return;
    migong[h][l]='X';
    dfs(h-1,l,miao+1);
    dfs(h,l-1,miao+1);
    dfs(h+1,l,miao+1);
    dfs(h,l+1,miao+1);
    migong[h][l]='.';
}
int main()
{
    int i,j,h1,l1,h2,l2,ge;
    while(scanf("%d%d%d",&N,&M,&T)==3&&N+M+T>0)
    {
        ge=0;
        for(i=1;i<=N;i++)
            for(j=1;j<=M;j++)
            {
                scanf(" %c",&migong[i][j]);
                if(migong[i][j]=='S'){h1=i;l1=j;}
                if(migong[i][j]=='D'){h2=i;l2=j;}
                if(migong[i][j]!='X')ge++;
            }
        win=0;
        /* 奇偶性相同才搜 */
        if(ge>T&&(abs(h1-h2)+abs(l1-l2)+T)%2==0)
            dfs(h1,l1,0);
        printf("%s\n",win?"YES":"NO");
    }
    return 0;
}
